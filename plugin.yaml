name: myfolks
version: 0.1.0
description: >-
  A private, encrypted notebook about people that quotes what you wrote, dated and sourced. It answers its owner with
  no model request, keeps its vault and key in plugin-data/myfolks, and makes no connections of its own.
author: The myfolks contributors
license: MIT
kind: standalone
requires_hermes: ">=0.19"
provides_hooks:
  - pre_gateway_dispatch
