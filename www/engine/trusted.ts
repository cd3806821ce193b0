/** The DOM's types lack it, and take only a string where a trusted URL may go. */
declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules };

const RULES = { createScriptURL: (url: string): string => url };
let policy: typeof RULES | undefined;

/** One of our own scripts' addresses, as a page with Trusted Types wants it. */
export function trustedUrl(url: string): string {
  try {
    policy ??= trustedTypes.createPolicy('n-queens', RULES);
  } catch {
    // There are no Trusted Types here, or the page lists its policies and leaves this one out.
    policy = RULES;
  }
  return policy.createScriptURL(url);
}
