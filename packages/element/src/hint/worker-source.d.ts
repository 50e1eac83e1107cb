/** The bundled text of worker.ts. The build writes the module, so that no request is needed. */
declare const workerSource: string;
export default workerSource;
