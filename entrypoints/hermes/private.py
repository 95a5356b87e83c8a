"""Every name of Hermes's that is not a public interface. Any release may drop one, so each is looked for before use."""

from enum import Enum
from typing import Any


class Name(Enum):
    """Each lists its spellings, newest first."""

    # Of the module gateway.run
    RUNNER_REFERENCE = ("_gateway_runner_ref",)
    PROFILE_SCOPE = ("_profile_runtime_scope",)

    # Of the modules gateway.session_finite and gateway.session_policy, which releases after 0.19 have
    FINITE_TURN = ("finite_turn_required",)
    ACTIVE_POLICY = ("active_policy",)
    POLICY_FOR = ("policy_for_source",)

    # Of the gateway
    LOOP = ("_gateway_loop",)
    CREATE_ADAPTER = ("_create_adapter",)
    PROFILE_ADAPTERS = ("_profile_adapters",)
    ADAPTER_FOR = ("_delivery_adapter_for", "_adapter_for_source")
    THREAD_METADATA = ("_thread_metadata_for_source",)
    IS_AUTHORISED = ("_is_user_authorized",)
    PAIRING_STORE_FOR = ("_pairing_store_for",)

    # Of a platform's adapter
    ENQUEUE_TEXT = ("_enqueue_text_event",)
    TELEGRAM_BOT = ("_bot",)
    DISCORD_CLIENT = ("_client",)
    SLACK_APP = ("_app",)
    SLACK_CLIENT_FOR = ("_get_client",)
    SLACK_SLASH_CONTEXTS = ("_slash_command_contexts",)
    WHATSAPP_SESSION = ("_http_session",)
    WHATSAPP_PORT = ("_bridge_port",)
    WHATSAPP_ROOM = ("_outgoing_chunk_limit",)
    WHATSAPP_CLOUD_CLIENT = ("_http_client",)
    WHATSAPP_CLOUD_URL = ("_graph_url",)
    WHATSAPP_CLOUD_BEARER = ("_access_token",)
    SIGNAL_RECIPIENT = ("_resolve_recipient",)
    SIGNAL_NOTE_SENT = ("_track_sent_timestamp",)
    IRC_STRIP_MARKDOWN = ("_strip_markdown",)


def spelling(holder: object, name: Name) -> str | None:
    return next((spelt for spelt in name.value if getattr(holder, spelt, None) is not None), None)


def find(holder: object, name: Name) -> Any:  # noqa: ANN401 - Hermes has no types to import
    """None where this Hermes has no such thing."""
    return getattr(holder, spelt) if (spelt := spelling(holder, name)) else None
