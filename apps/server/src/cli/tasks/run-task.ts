import { readSettings } from '../../settings';
import { isLocked, withDatabase } from '../open-database';
import { askServer, findServer } from './ask-server';
import { ownHost } from './own-host';
import { type ArgsOf, perform, type ResultOf, type TaskName } from './tasks';

/** Does a command's work here or, if a server holds the embedded database, has that server do it. */
export async function runTask<Name extends TaskName>(
  name: Name,
  ...args: ArgsOf<Name>
): Promise<ResultOf<Name>> {
  const [settings, call] = [readSettings(process.env), { name, args }];
  // A brand may be imported before the first start.
  const options = { mayCreate: name === 'importBrand' };
  const result = await withDatabase((database) => perform(ownHost(database, settings), call), options).catch(
    async (error: unknown) => {
      const server = isLocked(error) && (await findServer(settings.DATA_DIR));
      if (!server) throw error;
      return askServer(server, call);
    },
  );
  return result as ResultOf<Name>;
}
