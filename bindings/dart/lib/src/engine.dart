/// The two functions of `pourhouse.h`.
library;

import 'dart:ffi';
import 'dart:io';
import 'dart:typed_data';

import 'package:ffi/ffi.dart';

typedef Answer = ({int status, String mediaType, Uint8List body});

final class _Response extends Struct {
  @Int32()
  external int status;
  external Pointer<Utf8> mediaType;
  external Pointer<Uint8> body;
  @Size()
  external int bodyLength;
}

typedef _Call<Length> =
    Pointer<_Response> Function(Pointer<Utf8>, Pointer<Utf8>, Pointer<Uint8>, Length);
typedef _Free<Nothing> = Nothing Function(Pointer<_Response>);

class Engine {
  factory Engine(String? path) {
    try {
      return Engine._(path == null ? _usualLibrary() : DynamicLibrary.open(path));
    } on ArgumentError catch (error) {
      throw StateError(
        "Pourhouse's C library could not be loaded. Put it into the app as the package's README "
        'says, or give PourhouseClient its path. ${error.message}',
      );
    }
  }

  Engine._(DynamicLibrary library)
    : _call = library.lookupFunction<_Call<Size>, _Call<int>>('pourhouse_call'),
      _free = library.lookupFunction<_Free<Void>, _Free<void>>('pourhouse_free');

  final _Call<int> _call;
  final _Free<void> _free;

  /// Blocks until the request is answered.
  Answer call(String method, String address, Uint8List body) => using((arena) {
    // An allocator may refuse a size of 0.
    final bytes = arena<Uint8>(body.length + 1)..asTypedList(body.length).setAll(0, body);
    final response = _call(
      method.toNativeUtf8(allocator: arena),
      address.toNativeUtf8(allocator: arena),
      bytes,
      body.length,
    );
    arena.onReleaseAll(() => _free(response));
    return (
      status: response.ref.status,
      mediaType: response.ref.mediaType.toDartString(),
      body: Uint8List.fromList(response.ref.body.asTypedList(response.ref.bodyLength)),
    );
  });
}

DynamicLibrary _usualLibrary() => switch (Platform.operatingSystem) {
  'ios' => DynamicLibrary.process(),
  'macos' => DynamicLibrary.open('libpourhouse_c.dylib'),
  'windows' => DynamicLibrary.open('pourhouse_c.dll'),
  _ => DynamicLibrary.open('libpourhouse_c.so'),
};
