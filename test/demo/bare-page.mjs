/** A route to a page with no word on its encoding, as a careless host has. */
export const barePage = (html) => (_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${html}`);
