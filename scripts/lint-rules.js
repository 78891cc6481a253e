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

const SHOWN_ATTRIBUTE =
  /^(alt|aria-label|caption|description|error|heading|hint|label|message|placeholder|subtitle|title|\w+(Label|Message))$/;

// The product's name is the same in both languages.
const hasWords = (text) => /\p{L}{2}|\p{Script=Han}/u.test(text.replaceAll('Runup', ''));

/** The literal text that an expression may come to. */
function textsOf(node) {
  switch (node?.type) {
    case 'JSXText':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.cooked);
    case 'JSXExpressionContainer':
      return textsOf(node.expression);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
      return textsOf(node.right);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(textsOf) : [];
    default:
      return [];
  }
}

const noBareText = {
  create(context) {
    const check = (node) => {
      if (textsOf(node).some(hasWords))
        context.report({ node, message: 'Show text through a message, so that it has both languages.' });
    };
    return {
      ':matches(JSXElement, JSXFragment) > :matches(JSXText, JSXExpressionContainer)': check,
      JSXAttribute: (node) => SHOWN_ATTRIBUTE.test(node.name.name) && check(node.value),
    };
  },
};

const SAME_IN_CHINESE = /\b(Runup|BasicMed|Ctrl|English|Excel|Hobbs|Tach)\b/g;

/** Types demand a `zh` beside each `en`, wherever the message is written. This demands that it be Chinese. */
const translated = {
  create: (context) => ({
    ObjectExpression(node) {
      const textIn = (locale) => textsOf(node.properties.find(({ key }) => key?.name === locale)?.value).join('');
      const isProse = /\b[A-Za-z][a-z]{2}/.test(
        textIn('en')
          .replace(/{[^{}]*}/g, '')
          .replace(SAME_IN_CHINESE, ''),
      );
      if (isProse && !/\p{Script=Han}/u.test(textIn('zh')))
        context.report({ node, message: 'Translate this message into Chinese.' });
    },
  }),
};

export const lintRules = { rules: { layers, 'no-bare-text': noBareText, translated } };
