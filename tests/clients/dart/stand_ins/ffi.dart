/// What the Dart package needs of `package:ffi`, on Linux.
library;

import 'dart:convert';
import 'dart:ffi';

final _calloc = DynamicLibrary.process()
    .lookupFunction<Pointer<Void> Function(Size, Size), Pointer<Void> Function(int, int)>('calloc');
final _free = DynamicLibrary.process()
    .lookupFunction<Void Function(Pointer<Void>), void Function(Pointer<Void>)>('free');

class Arena implements Allocator {
  final _releases = <void Function()>[];

  @override
  Pointer<T> allocate<T extends NativeType>(int byteCount, {int? alignment}) {
    final memory = _calloc(byteCount, 1);
    onReleaseAll(() => _free(memory));
    return memory.cast();
  }

  @override
  void free(Pointer<NativeType> pointer) {}

  void onReleaseAll(void Function() release) => _releases.add(release);
}

R using<R>(R Function(Arena) computation) {
  final arena = Arena();
  try {
    return computation(arena);
  } finally {
    for (final release in arena._releases.reversed) {
      release();
    }
  }
}

final class Utf8 extends Opaque {}

extension Utf8Pointer on Pointer<Utf8> {
  String toDartString() {
    var length = 0;
    while (cast<Uint8>()[length] != 0) {
      length++;
    }
    return utf8.decode(cast<Uint8>().asTypedList(length));
  }
}

extension StringUtf8Pointer on String {
  Pointer<Utf8> toNativeUtf8({required Allocator allocator}) {
    final bytes = [...utf8.encode(this), 0];
    return (allocator<Uint8>(bytes.length)..asTypedList(bytes.length).setAll(0, bytes)).cast();
  }
}
