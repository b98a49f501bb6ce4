import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import {
  chatMessagesCall,
  sendChatMessageCall,
  sendVisitorChatMessageCall,
  visitorChatMessagesCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { ChatMessage } from '../../../schemas/api/live-chat.ts';
import type { SiteConfig } from '../../../schemas/site.ts';
import { useApi } from '../../lib/api.ts';
import { newKey, useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { localStore } from '../../lib/storage.ts';

const pollMs = 3000;
const keyName = 'chatKey';

/** For a browser that refuses storage. */
let keyInMemory: string | undefined;

function storedKey(site: SiteConfig): string | undefined {
  return /^[\da-f]{32}$/.exec(localStore(site).get(keyName) ?? '')?.[0] ?? keyInMemory;
}

function storeKey(site: SiteConfig, key: string | undefined): void {
  keyInMemory = localStore(site).set(keyName, key ?? '') ? undefined : key;
}

interface Conversation {
  query: UseQueryResult<ChatMessage[]>;
  write: (text: string) => Promise<void>;
  /** Takes a visitor's key off this device. */
  forget: () => void;
}

/** A member's conversation, or without an id this device's. It asks only for what it has yet to see. */
export function useConversation(memberId: number | string | undefined): Conversation {
  const api = useApi();
  const once = useIdempotent();
  const queryClient = useQueryClient();
  const [chatKey, setChatKey] = useState(() => storedKey(api.site));
  const queryKey = [chatMessagesCall.name, memberId ?? chatKey];

  async function read(): Promise<ChatMessage[]> {
    const known = queryClient.getQueryData<ChatMessage[]>(queryKey) ?? [];
    const after = known.at(-1)?.id;
    if (memberId !== undefined) return [...known, ...(await send(api, chatMessagesCall, { after }))];
    return chatKey ? [...known, ...(await send(api, visitorChatMessagesCall, { chatKey, after }))] : [];
  }
  const query = useQuery({ queryKey, queryFn: read, refetchInterval: pollMs, staleTime: 0, gcTime: 0 });

  function changeKey(key: string | undefined): void {
    storeKey(api.site, key);
    // Neither a new key nor none has any messages to wait for.
    queryClient.setQueryData([chatMessagesCall.name, key], []);
    setChatKey(key);
  }

  async function write(text: string): Promise<void> {
    if (memberId === undefined) {
      const key = chatKey ?? newKey();
      if (!chatKey) changeKey(key);
      const request = { chatKey: key, text };
      await once(request, (options) => send(api, sendVisitorChatMessageCall, request, options));
    } else await once({ text }, (options) => send(api, sendChatMessageCall, { text }, options));
    await queryClient.invalidateQueries({ queryKey: [chatMessagesCall.name] });
  }

  return { query, write, forget: () => changeKey(undefined) };
}
