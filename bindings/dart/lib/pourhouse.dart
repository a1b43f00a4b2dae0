/// Every `/v1` route of Pourhouse, answered on the device.
library;

import 'dart:isolate';
import 'dart:typed_data';

import 'package:http/http.dart';

import 'src/engine.dart';

/// A [Client] that answers from Pourhouse's C library, with the bytes that a server would send.
///
/// Give it to a client that is generated from the OpenAPI document, or use it directly. An
/// address's host, and any path before `/v1/`, make no difference. Each request runs in an isolate
/// of its own until it is answered or its `time_limit_ms` has passed, and cannot be aborted.
class PourhouseClient extends BaseClient {
  /// [library] is the path of the shared library. By default the system looks for it by name,
  /// except on iOS, where it must be linked into the app.
  PourhouseClient({String? library}) : _library = library;

  final String? _library;

  /// Throws a [StateError] if the library cannot be loaded.
  @override
  Future<StreamedResponse> send(BaseRequest request) async {
    final Uri(:path, :query) = request.url;
    final route = path.contains('/v1/') ? path.substring(path.indexOf('/v1/')) : path;
    final body = await request.finalize().toBytes();
    final answer = await _callInIsolate(_library, request.method, '$route?$query', body);
    return StreamedResponse(
      Stream.value(answer.body),
      answer.status,
      contentLength: answer.body.length,
      request: request,
      headers: {'content-type': answer.mediaType},
    );
  }
}

/// A function of its own, because an isolate is sent all that its closure's scope holds, and a
/// request may hold things that cannot be sent.
Future<Answer> _callInIsolate(String? library, String method, String address, Uint8List body) {
  return Isolate.run(() => Engine(library).call(method, address, body));
}
