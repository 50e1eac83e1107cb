import type { ReactiveControllerHost } from 'lit';

/** Hands on a text that is pasted while focus is in `host`, and outside any field. */
export function catchPastes(
  host: ReactiveControllerHost & Element,
  take: (text: string) => void,
): void {
  const onPaste = (event: ClipboardEvent): void => {
    const [target] = event.composedPath() as Element[];
    const text = event.clipboardData?.getData('text/plain');
    if (event.defaultPrevented || !text?.trim()) return;
    if (!host.shadowRoot?.activeElement || target.localName === 'textarea') return;
    event.preventDefault();
    take(text);
  };
  let page: Document | undefined;
  // Outside a field, a paste goes to the selection or the body, and not to what has focus.
  host.addController({
    hostConnected: () => (page = host.ownerDocument).addEventListener('paste', onPaste),
    hostDisconnected: () => page?.removeEventListener('paste', onPaste),
  });
}
