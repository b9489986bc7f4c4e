// The security policy refuses plain text as HTML or as a worker's address. These vouch for ours.

const rules = {
  createHTML: (markup) => markup, // Python has escaped everything that a player wrote.
  createScriptURL(url) {
    if (new URL(url, import.meta.url).origin !== location.origin) throw new Error(`${url} is foreign.`);
    return url;
  },
};
const policy = globalThis.trustedTypes?.createPolicy("grandtour", rules) ?? rules;

export const ownScript = (url) => policy.createScriptURL(url);

/** The first element of this markup, in no page yet. */
export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = policy.createHTML(markup);
  return template.content.firstElementChild;
}
