import { GraphQLError, type ExecutionResult, type GraphQLErrorExtensions } from 'graphql';
import { handleStreamOrSingleExecutionResult, type Plugin } from 'graphql-yoga';
import { RequestError } from '../platform/errors';
import type { Log } from '../platform/log';
import { messages } from '../platform/messages';
import { Refusal } from '../platform/refusal';
import { formatText } from '../platform/text';
import type { Locale } from '../shared/messages';
import type { Context } from './context';

const restate = (error: GraphQLError, message: string, extensions: GraphQLErrorExtensions): GraphQLError =>
  new GraphQLError(message, { nodes: error.nodes, path: error.path, extensions });

export const badInput = (error: GraphQLError): GraphQLError =>
  restate(error, error.message, { code: 'BAD_USER_INPUT', http: { status: 400, spec: true } });

function causeOf(error: Error): Error {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}

/** Our own errors keep their words. Any other may hold paths or SQL, so it is logged and the client learns nothing of it. */
function present(error: GraphQLError, locale: Locale, log: Log): GraphQLError {
  const cause = causeOf(error);
  if (cause instanceof GraphQLError) return error;
  if (cause instanceof RequestError)
    return restate(error, formatText(locale, cause.text, cause.values), { code: cause.code });
  if (cause instanceof Refusal) {
    const lines = cause.problems.map(
      ({ field, message, values }) => `${field ? `${field}: ` : ''}${formatText(locale, message, values)}`,
    );
    return restate(error, lines.join(' '), { code: 'BAD_USER_INPUT' });
  }
  log.error({ err: cause, path: error.path }, 'A resolver failed');
  return restate(error, formatText(locale, messages.unexpected), { code: 'INTERNAL_SERVER_ERROR' });
}

export function useErrorCodes(log: Log): Plugin<Context> {
  const presentAll = ({
    result,
    setResult,
    args,
  }: {
    result: ExecutionResult;
    setResult(result: ExecutionResult): void;
    args: { contextValue: Context };
  }): void => {
    if (result.errors)
      setResult({ ...result, errors: result.errors.map((error) => present(error, args.contextValue.locale, log)) });
  };
  return {
    onExecute: () => ({ onExecuteDone: (payload) => handleStreamOrSingleExecutionResult(payload, presentAll) }),
    onSubscribe: () => ({ onSubscribeResult: (payload) => handleStreamOrSingleExecutionResult(payload, presentAll) }),
  };
}
