/**
 * Adding a pasted list of pupils: at once, or after the teacher has checked how it is read.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import {
  nameIn,
  type NameList,
  readNameList,
  selectedNames,
  type Selection,
} from '../../players/groups/name-list';
import { addPupils, undoBatch } from '../../players/groups/pupils';
import { checkNamesPage, NAME_PARTS } from '../../views/groups/names';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { sendPage } from '../http/reply';
import { badForm, formOf, required } from '../http/request';
import { type Action, allowIf, visitGroup } from './access';

const postedText = (ctx: Context): string => formOf(ctx, ['names']).names ?? '';

/** The rows and columns that the form chooses. A form without that choice gets the first guess. */
function postedSelection(ctx: Context, { table, guess }: NameList): Selection {
  const parts = NAME_PARTS.map((part) => `part-${part}`);
  const form = formOf(ctx, [...parts, ...table.map((_, row) => `row-${row}`)]);
  if (form[parts[0]] === undefined) return guess;
  const columns = parts.flatMap((part) => (/^\d+$/.test(form[part] ?? '') ? +form[part]! : []));
  return {
    rows: [...table.keys()].filter((row) => form[`row-${row}`] !== undefined),
    columns: [...new Set(columns)],
  };
}

const addNames: Action = async (ctx, { group }) => {
  allowIf(group.value.kind === 'class');
  const list = required(readNameList(postedText(ctx)));
  const names = required(selectedNames(list, postedSelection(ctx, list)));
  const added = required(await addPupils(group, names));
  setFlash(ctx, added === names.length ? 'added' : added ? 'addedSome' : 'addedNone');
};

/** What an owner can do with a list of names. */
export const NAME_ACTIONS: Record<string, Action> = {
  add: addNames,
  confirm: addNames,
  async 'undo-add'(ctx, { group, device }) {
    const { batch } = formOf(ctx, ['batch']);
    if (!batch) throw badForm();
    await undoBatch(device.transaction, group, batch);
  },
};

/** Sends the page on which a posted list is checked, if the form calls for that, and says whether it did. */
export async function offerCheck(ctx: Context, refusal?: Message): Promise<boolean> {
  const { action } = formOf(ctx, ['action']);
  const mayCheck = refusal ? action === 'confirm' : action === 'add' || action === 'show-names';
  if (!mayCheck) return false;
  const { group, role, viewer } = await visitGroup(ctx);
  allowIf(role.isOwner && group.value.kind === 'class');
  const text = postedText(ctx);
  const read = readNameList(text);
  if (!read.ok || (action === 'add' && read.value.isCertain)) return false;
  const list = read.value;
  const { rows, columns } = postedSelection(ctx, list);
  const shown = list.table.map((cells, row) => ({
    cells,
    name: nameIn(list, row, columns),
    isTicked: rows.includes(row),
  }));
  sendPage(ctx, checkNamesPage(viewer, group, { text, rows: shown, columns }, refusal));
  return true;
}
