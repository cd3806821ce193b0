/** TypeScript's DOM types lack this global, and accept only a string in place of a trusted URL. */
declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules };

const RULES = { createScriptURL: (url: string): string => url };
let policy: typeof RULES | undefined;

/** Wraps the URL of one of our own scripts for a page that enforces Trusted Types. */
export function trustedUrl(url: string): string {
  try {
    policy ??= trustedTypes.createPolicy('n-queens', RULES);
  } catch {
    // The browser lacks Trusted Types, or the page's list of allowed policies omits this one.
    policy = RULES;
  }
  return policy.createScriptURL(url);
}
