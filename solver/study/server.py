"""The study's web server. It listens on the loopback address, and answers only requests from its own page.

Remote hearers reach it through the experimenter's HTTPS proxy; every route is then under a secret path prefix.
"""

import io
from typing import Any
from urllib.parse import quote_from_bytes, urlsplit

import msgspec
from flask import Flask, Response, abort, request
from waitress.server import create_server

from solver.common.errors import InputError
from solver.study.messages import AnswerRequest, HearerCredentials, RatingsRequest, RequestRejectedError, TrialRequest
from solver.study.rate_limit import RateLimiter
from solver.study.session import StudySession
from solver.study.settings import RemoteSettings
from solver.vision.image_io import load_scene_image

HOST = "127.0.0.1"
_MAX_BODY_BYTES, _MAX_HEADER_BYTES = 2048, 32_768
_MALFORMED_REQUEST_MESSAGE = "Your link or your last answer could not be understood, and nothing of it was saved."
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data: blob:; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def create_app(study: StudySession) -> Flask:
    """Create the Flask application that serves the page and the JSON routes of `study`."""
    remote, url_prefix = study.config.remote, _get_url_prefix(study)
    app = Flask(__name__, static_folder="page", static_url_path=url_prefix)
    app.config["MAX_CONTENT_LENGTH"] = _MAX_BODY_BYTES
    app.before_request(lambda: _reject_cross_origin_request(remote))
    rate_limiter = RateLimiter(remote.requests_per_minute) if remote else None

    def parse_request[RequestMessage: (HearerCredentials, AnswerRequest, RatingsRequest, TrialRequest)](
        message_type: type[RequestMessage],
    ) -> RequestMessage:
        """Decode the request's JSON body or query string as `message_type`, and enforce the rate limit.

        The proxy hides client addresses, so each registered hearer has a quota, and all other callers share one.
        """
        if request.method == "POST":
            message = msgspec.json.decode(request.get_data(), type=message_type) if request.is_json else abort(415)
        else:
            message = msgspec.convert(request.args.to_dict(), message_type)
        if rate_limiter and not rate_limiter.try_acquire(message.hearer if study.has_hearer(message.hearer) else ""):
            abort(429)
        return message

    # `_reject_cross_origin_request` refers to `page` and `page_without_slash` by their endpoint names.
    @app.get(f"{url_prefix}/")
    def page() -> Response:
        return app.send_static_file("index.html")

    if remote:

        @app.get(url_prefix)
        def page_without_slash() -> Response:
            # The redirect is relative, since only the proxy knows the public URL.
            query = quote_from_bytes(request.query_string, safe="=&%+")
            return Response(status=308, headers={"Location": f"{study.url_secret}/?{query}"})

    @app.get(f"{url_prefix}/welcome")
    def get_welcome() -> Response:
        return _build_json_response(study.welcome)

    @app.get(f"{url_prefix}/state")
    def get_state() -> Response:
        return _build_json_response(study.get_hearer_state(parse_request(HearerCredentials)))

    @app.post(f"{url_prefix}/start")
    def post_start() -> Response:
        study.register_hearer(parse_request(HearerCredentials))
        return _build_json_response({})

    @app.post(f"{url_prefix}/answer")
    def post_answer() -> Response:
        is_correct = study.record_answer(parse_request(AnswerRequest))
        return _build_json_response({} if is_correct is None else {"correct": is_correct})

    @app.post(f"{url_prefix}/ratings")
    def post_ratings() -> Response:
        study.record_ratings(parse_request(RatingsRequest))
        return _build_json_response({})

    @app.get(f"{url_prefix}/photograph")
    def get_photograph() -> Response:
        scene, buffer = study.get_photograph_scene(parse_request(TrialRequest)), io.BytesIO()
        load_scene_image(scene, study.config.images)[0].save(buffer, "JPEG", quality=90)
        return Response(buffer.getvalue(), mimetype="image/jpeg")

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.update(_SECURITY_HEADERS)
        return response

    @app.errorhandler(InputError)
    def handle_input_error(error: InputError) -> tuple[str, int]:
        # `error` may name the target, so only the experimenter sees it. On 503 the page keeps its answer and retries.
        app.logger.error("%s", error)
        return "The study cannot go on.", 503

    app.register_error_handler(msgspec.DecodeError, lambda _: (_MALFORMED_REQUEST_MESSAGE, 400))
    app.register_error_handler(RequestRejectedError, lambda error: Response(str(error), 409, mimetype="text/plain"))
    return app


def bind_server(study: StudySession) -> Any:
    """Return a server for `study` that is bound but not running. It has `effective_port`, `run()` and `close()`."""
    config = study.config
    try:
        return create_server(
            create_app(study),
            host=HOST,
            port=config.port,
            # The proxy may either forward or strip its own path prefix.
            url_prefix=config.remote.path if config.remote else "",
            max_request_body_size=_MAX_BODY_BYTES,
            max_request_header_size=_MAX_HEADER_BYTES,
            ident="singleout",
        )
    except OSError as error:
        raise InputError(f"port {config.port}: {(error.strerror or '').lower()}; choose another") from None


def build_study_url(study: StudySession, port: int) -> str:
    """Return the URL to give to hearers. `port` is used only if the study is not remote."""
    remote = study.config.remote
    return f"{remote.origin + remote.path if remote else f'http://{HOST}:{port}'}{_get_url_prefix(study)}/"


def _get_url_prefix(study: StudySession) -> str:
    return f"/{study.url_secret}" if study.config.remote else ""


def _reject_cross_origin_request(remote: RemoteSettings | None) -> None:
    """Abort with 403 if the Host, Origin or Sec-Fetch-Site header shows that another site made the request.

    Any web page can make a browser call this machine, either under the page's own host name (DNS rebinding) or from the
    page's origin.
    """
    host = request.headers.get("Host", "")
    allowed_hosts = (HOST, "localhost", *([urlsplit(remote.origin).hostname] if remote else ()))
    allowed_origins = (None, f"http://{host}", remote and remote.origin)
    is_cross_origin = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if (
        host.lower().partition(":")[0] not in allowed_hosts
        or request.headers.get("Origin") not in allowed_origins
        # Another site may link to the page itself, which contains no data.
        or (is_cross_origin and request.endpoint not in ("page", "page_without_slash", None))
    ):
        abort(403)


def _build_json_response(content: object) -> Response:
    return Response(msgspec.json.encode(content), mimetype="application/json")
