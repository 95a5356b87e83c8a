name: myfolks
version: 1.1.0
description: >-
  A private, encrypted notebook about people that quotes what you wrote, dated and sourced, with no model request of
  its own and no telemetry. The model sees nothing of it unless you turn on its tools (ai_tool) or make it the memory
  provider, and then only in your own private chats. With capture on, it proposes lines from those chats in a
  background thread. It looks at the start of every chat message, through its hooks and by wrapping the gateway's adapter
  instances, and takes those addressed to it. It blocks tool calls that name its files, keeps its MCP server from
  anyone but you, and withholds its own messages, and any of its tools that may not be used, from model requests.
  It keeps its vault in plugin-data/myfolks, and a key that it makes itself there or in the system
  keychain. It connects only to the address books that you connect (Google, CardDAV), read-only, and to
  huggingface.co for one download if you run "meaning on". It sends replies
  and, if you turn them on, reminders through the gateway's own bots. Chat apps and Hermes's typed history keep copies of
  their own.
author: The myfolks contributors
license: MIT
kind: standalone
requires_hermes: ">=0.19"
provides_hooks:
  - pre_gateway_dispatch
  - pre_llm_call
  - pre_tool_call
provides_tools:
  - myfolks_recall
  - myfolks_search
  - myfolks_facts_about
  - myfolks_remember
  - myfolks_upcoming
  - myfolks_brief
  - myfolks_stats
provides_middleware:
  - llm_request
config_schema:
  wake_word:
    type: str
    default: myfolks
    label: Wake word
    description: A chat message that starts with this goes to myfolks, and not to the model. Empty leaves only /myfolks.
  shared_people:
    type: str
    default: ""
    label: Shared with
    description: >-
      Who else may look people up, or also save lines, such as "telegram:333:read, discord:444:add". They never see
      private or hidden lines. "telegram:333:read:family" limits one to people with that tag.
  autosave:
    type: bool
    default: true
    label: Save a plain statement at once
    description: With this on, "myfolks Mike hates mushrooms" is saved, and "undo" takes it back. With it off, myfolks asks first.
  ai_tool:
    type: bool
    default: false
    label: Let the model look up and save
    description: >-
      In your own private chats only. The ordinary lines that answer go to your model provider, and Hermes keeps them in
      clear. Never private or hidden lines.
  memory_index:
    type: bool
    default: false
    label: Tell the model whom it can ask about
    description: >-
      Puts the most used names, and the topics saved about each, in the system prompt of your own private chats. Needs
      myfolks as the memory provider.
  capture:
    type: bool
    default: false
    label: Propose lines from what I write
    description: >-
      A fact that you state about a known person in a private chat waits in "review", word for word, until you save or
      skip it. Needs myfolks as the memory provider.
optional_env:
  - name: MYFOLKS_GOOGLE_CLIENT_ID
    description: The client ID of your own Google Cloud desktop client. Needed only to read Google contacts.
    url: https://console.cloud.google.com/auth/clients
  - name: MYFOLKS_GOOGLE_CLIENT_SECRET
    description: The secret of the same client.
    url: https://console.cloud.google.com/auth/clients
    secret: true
# Changing any field of this entry signs every user out.
oauth:
  - id: google
    authorize_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    scopes:
      - https://www.googleapis.com/auth/contacts.readonly
    client_id_env: MYFOLKS_GOOGLE_CLIENT_ID
    client_secret_env: MYFOLKS_GOOGLE_CLIENT_SECRET
    hosts:
      - people.googleapis.com
    authorize_params:
      access_type: offline
      prompt: consent
