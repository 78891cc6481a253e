// The project's own ESLint rules.
import path from 'node:path';
import { root } from './tasks.js';

const screenOf = (file) => /^web\/screens\/[^/]+/.exec(file)?.[0];

/** Each is [the importing file, what it imports] => whether that is forbidden, and why. */
const LAYERS = [
  [(from, to) => /^web\//.test(from) && /^server\/(?!shared\/)/.test(to), 'The web app imports only server/shared.'],
  [(from, to) => /^server\//.test(from) && /^web\//.test(to), 'The server does not import the web app.'],
  [
    (from, to) => /^server\/shared\//.test(from) && /^(server\/(?!shared\/)|node:)/.test(to),
    'server/shared is pure and browser-safe.',
  ],
  [
    (from, to) => /^server\/platform\//.test(from) && /^server\/(modules|graphql|http|cli)\//.test(to),
    'The platform knows no module.',
  ],
  [
    (from, to) => /^web\//.test(from) && screenOf(to) && screenOf(to) !== screenOf(from),
    'Move what screens share to web/features.',
  ],
  [
    (from, to) => /^web\/ui\//.test(from) && /^(web\/features\/|react-relay|relay-runtime)/.test(to),
    'web/ui knows no Relay and no feature.',
  ],
  [
    (from, to) => /^server\/modules\//.test(from) && !/graphql/i.test(from) && /^(server\/.*)?graphql/i.test(to),
    'Only a module’s graphql files know of GraphQL.',
  ],
];

const layers = {
  create(context) {
    const inProject = (file) => path.relative(root, file).replaceAll(path.sep, '/');
    const from = inProject(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const to = source.value.startsWith('.')
        ? inProject(path.resolve(context.filename, '..', source.value))
        : source.value;
      for (const [forbids, message] of LAYERS) if (forbids(from, to)) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const SHOWN_ATTRIBUTES = new Set(['alt', 'aria-label', 'description', 'label', 'placeholder', 'title']);

const noBareText = {
  create(context) {
    const check = (node, text) => {
      // The product's name is the same in both languages.
      if (typeof text === 'string' && /\p{L}{2}|\p{Script=Han}/u.test(text.replaceAll('Runup', ''))) {
        context.report({ node, message: 'Show text through a message, so that it has both languages.' });
      }
    };
    return {
      JSXText: (node) => check(node, node.value),
      ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > Literal': (node) => check(node, node.value),
      JSXAttribute: (node) => SHOWN_ATTRIBUTES.has(node.name.name) && check(node, node.value?.value),
    };
  },
};

export const lintRules = { rules: { layers, 'no-bare-text': noBareText } };
