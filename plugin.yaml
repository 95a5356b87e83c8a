name: myfolks
version: 0.1.0
description: >-
  A private, encrypted notebook about people that quotes what you wrote, dated and sourced. It answers its owner with
  no model request, keeps its vault and key in plugin-data/myfolks, and connects only to the address books
  that you connect (Google, CardDAV), read-only.
author: The myfolks contributors
license: MIT
kind: standalone
requires_hermes: ">=0.19"
provides_hooks:
  - pre_gateway_dispatch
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
