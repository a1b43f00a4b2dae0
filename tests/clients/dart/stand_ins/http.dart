/// What the generated client and the Dart package need of `package:http`, over `dart:io`.
library;

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class ByteStream extends StreamView<List<int>> {
  const ByteStream(super.stream);

  Future<Uint8List> toBytes() async => Uint8List.fromList(await expand((chunk) => chunk).toList());
}

abstract class BaseRequest {
  BaseRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  int? contentLength;

  ByteStream finalize();
}

class AbortableRequest extends BaseRequest {
  AbortableRequest(super.method, super.url, {super.abortTrigger});

  List<int> bodyBytes = [];

  set body(String text) => bodyBytes = utf8.encode(text);

  set bodyFields(Map<String, String> fields) => throw UnsupportedError('No route takes a form.');

  @override
  ByteStream finalize() => ByteStream(Stream.value(bodyBytes));
}

class AbortableStreamedRequest extends BaseRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  final sink = StreamController<List<int>>();

  @override
  ByteStream finalize() => ByteStream(sink.stream);
}

class MultipartRequest extends BaseRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});

  final fields = <String, String>{};
  final files = <MultipartFile>[];

  @override
  ByteStream finalize() => throw UnsupportedError('No route takes a form.');
}

typedef AbortableMultipartRequest = MultipartRequest;

class MultipartFile {
  MultipartFile.fromBytes(String field, this._bytes);

  final List<int> _bytes;

  int get length => _bytes.length;

  ByteStream finalize() => ByteStream(Stream.value(_bytes));
}

class StreamedResponse {
  StreamedResponse(
    Stream<List<int>> stream,
    this.statusCode, {
    int? contentLength,
    BaseRequest? request,
    this.headers = const {},
  }) : stream = ByteStream(stream);

  final ByteStream stream;
  final int statusCode;
  final Map<String, String> headers;
}

class Response {
  Response._(this.bodyBytes, this.statusCode, this.headers);

  static Future<Response> fromStream(StreamedResponse response) async =>
      Response._(await response.stream.toBytes(), response.statusCode, response.headers);

  final Uint8List bodyBytes;
  final int statusCode;
  final Map<String, String> headers;

  /// As in the real package, a body that names no charset is Latin-1.
  String get body {
    final charset = ContentType.parse(headers['content-type']!).charset;
    return (Encoding.getByName(charset) ?? latin1).decode(bodyBytes);
  }
}

class ClientException implements Exception {}

abstract interface class Client {
  factory Client() = _NetworkClient;

  Future<StreamedResponse> send(BaseRequest request);
}

abstract class BaseClient implements Client {
  Future<Response> get(Uri url) => send(AbortableRequest('GET', url)).then(Response.fromStream);
}

class _NetworkClient extends BaseClient {
  @override
  Future<StreamedResponse> send(BaseRequest request) async {
    final outgoing = await HttpClient().openUrl(request.method, request.url);
    outgoing.persistentConnection = false;
    request.headers.forEach(outgoing.headers.set);
    final body = await request.finalize().toBytes();
    outgoing.contentLength = body.length;
    final incoming = await (outgoing..add(body)).close();
    final headers = <String, String>{};
    incoming.headers.forEach((name, values) => headers[name] = values.join(','));
    return StreamedResponse(incoming, incoming.statusCode, headers: headers);
  }
}
