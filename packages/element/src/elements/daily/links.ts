// Links that were shared must open in every later release.

/** The date in the page's address, without the escapes and punctuation that mail and chat add. */
export function linkedDate(): string | undefined {
  const value = new URLSearchParams(location.hash.slice(1)).get('daily');
  return value?.trim().replace(/[.,;:!?)\]>'"。、！）]{1,5}$/, '') || undefined;
}

/** This page, on that day. A fragment that is a router's path is the only way to the page, and stays. */
export function linkTo(date: string): string {
  const link = new URL(location.href);
  if (!/^#[!/]/.test(link.hash)) link.hash = `daily=${date}`;
  return link.href;
}
