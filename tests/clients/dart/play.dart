// Uses the generated Dart client, against the server and then through the Dart package.
// Takes the server's address, the OpenAPI document and a screenshot. Run it with asserts on.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:mirrors';

import 'package:http/http.dart';
import 'package:openapi/api.dart';
import 'package:pourhouse/pourhouse.dart';

typedef Json = Map<String, dynamic>;

Future<void> main(List<String> arguments) async {
  final [address, document, screenshot] = arguments;
  final paths = (jsonDecode(File(document).readAsStringSync()) as Json)['paths'] as Json;
  final picture = File(screenshot).readAsBytesSync();
  expect(ApiClient().basePath, 'http://localhost:8080');

  final online = ApiClient(basePath: address);
  final offline = ApiClient(basePath: 'https://example.com/puzzles')..client = PourhouseClient();
  final served = await callEveryOperation(online, paths, picture);
  final local = await callEveryOperation(
    offline,
    {...paths}..removeWhere((path, _) => !path.startsWith('/v1/')),
    picture,
  );
  for (final client in [online, offline]) {
    await playEachKind(client);
    await useTheRemedies(client);
  }
  await useThePackageAlone();
  print('Dart: $served operations from the server, $local offline, and three stars in each kind');
}

void expect(Object? actual, Object? expected) {
  if (jsonEncode(actual) != jsonEncode(expected)) throw StateError('$actual is not $expected');
}

Future<T> thrown<T extends Object>(Future<Object?> future) => future.then(
  (value) => throw AssertionError('$value came in place of a $T'),
  onError: (Object error) => error as T,
);

/// The client writes null or `[]` for a field that was absent.
Object? withoutBlanks(Object? json) => switch (json) {
  List<Object?>() => json.map(withoutBlanks).toList(),
  Json() => {
    for (final name in json.keys.toList()..sort())
      if (!['null', '[]'].contains(jsonEncode(json[name]))) name: withoutBlanks(json[name]),
  },
  _ => json,
};

/// Sends each operation's example, and sees that the typed answer has all that the JSON has.
Future<int> callEveryOperation(ApiClient client, Json paths, List<int> picture) async {
  final recorder = Recorder(client.client);
  final recorded = ApiClient(basePath: client.basePath)..client = recorder;
  final library = reflectClass(ApiClient).owner as LibraryMirror;
  final operations = paths.values.expand((item) => (item as Json).values).cast<Json>();
  for (final operation in operations) {
    final tag = (operation['tags'] as List<Object?>).first as String;
    final type = library.declarations[Symbol('${camelCase(' $tag')}Api')] as ClassMirror;
    final method = type.declarations[Symbol(operation['operationId'] as String)] as MethodMirror;
    final examples = {
      for (final parameter in (operation['parameters'] as List<Object?>? ?? []).cast<Json>())
        Symbol(camelCase(parameter['name'] as String)): parameter['example'],
    };
    Object? positional(ParameterMirror parameter) => switch (operation) {
      _ when examples.containsKey(parameter.simpleName) => examples[parameter.simpleName],
      {'requestBody': {'content': {'application/json': {'example': final Object body}}}} =>
        ApiClient.fromJson(body, MirrorSystem.getName(parameter.type.simpleName)),
      _ => MultipartFile.fromBytes('', picture),
    };
    final named = method.parameters.where((one) => one.isNamed).map((one) => one.simpleName);
    final call = type.newInstance(Symbol.empty, [recorded]).invoke(
      method.simpleName,
      method.parameters.where((one) => !one.isNamed).map(positional).toList(),
      {for (final name in named) name: examples[name]},
    );
    final answer = await (call.reflectee as Future<Object?>);
    if (answer is String) {
      expect(answer, recorder.last);
    } else {
      expect(
        withoutBlanks(jsonDecode(jsonEncode(answer))),
        withoutBlanks(jsonDecode(recorder.last)),
      );
    }
  }
  return operations.length;
}

String camelCase(String name) =>
    name.replaceAllMapped(RegExp('[ _](.)'), (m) => m[1]!.toUpperCase());

/// Keeps the last answer's text.
class Recorder extends BaseClient {
  Recorder(this.inner);

  final Client inner;
  String last = '';

  @override
  Future<StreamedResponse> send(BaseRequest request) async {
    final response = await inner.send(request);
    final body = await response.stream.toBytes();
    last = utf8.decode(body);
    return StreamedResponse(Stream.value(body), response.statusCode, headers: response.headers);
  }
}

Object? json(Object? value) => jsonDecode(jsonEncode(value));

Future<void> playEachKind(ApiClient client) async {
  final api = WaterSortApi(client);
  final level = (await api.generateWaterSort(code: 'c++', hiddenLayers: 4, lockedCups: 1))!;
  expect([level.code, level.puzzle.cups.length], ['c++', 7]);
  final puzzle = WaterSortPuzzle.fromJson(jsonDecode(jsonEncode(level.puzzle)))!;
  expect((await api.analyzeWaterSort(puzzle))!.fingerprint, level.fingerprint);
  final moves = <WaterSortMove>[];
  while (moves.length < level.fewestMoves) {
    final move = (await api.hintWaterSort(WaterSortPlay(puzzle: puzzle, moves: moves)))!.move!;
    final (int from, int to) = (move.from, move.to);
    moves.add(WaterSortMove(from: from, to: to));
  }
  expect((await api.scoreWaterSort(WaterSortScoredPlay(puzzle: puzzle, moves: moves)))!.stars, 3);

  final jugs = (await JugsApi(client).generateJugs(code: 'harbour', solution: true))!;
  final withJugs = JugsScoredPlay.fromJson(json({'puzzle': jugs.puzzle, 'moves': jugs.moves}))!;
  expect((await JugsApi(client).scoreJugs(withJugs))!.stars, 3);

  final cups = (await HypercupsApi(client).generateHypercups(code: 'harbour', solution: true))!;
  final withCups =
      HypercupsScoredPlay.fromJson(json({'puzzle': cups.puzzle, 'moves': cups.moves}))!;
  expect((await HypercupsApi(client).scoreHypercups(withCups))!.stars, 3);
}

/// The places where the client needs help, by the docs, or where the server gives it some.
Future<void> useTheRemedies(ApiClient client) async {
  final api = WaterSortApi(client);
  final anyInTheSecond = JugsPuzzle(capacities: [5, 3], goal: [4, null]);
  expect((await JugsApi(client).solveJugs(anyInTheSecond))!.fewestMoves, 6);

  final svg = await api.getCampaignLevelWithHttpInfo(1, format: AnswerFormat.svg);
  expect(svg.body.substring(0, 4), '<svg');
  final png = await api.getCampaignLevelWithHttpInfo(1, format: AnswerFormat.png);
  expect(latin1.decode(png.bodyBytes.sublist(1, 4)), 'PNG');

  final puzzle = WaterSortPuzzle(layout: '[["crème", "b"], ["b", "crème"], []]', capacity: 2);
  expect((await api.drawWaterSort(WaterSortPlay(puzzle: puzzle)))!.contains('crème'), true);
  final illegal = WaterSortPlay(puzzle: puzzle, moves: [WaterSortMove(from: 2, to: 0)]);
  final refusal = await thrown<ApiException>(api.hintWaterSort(illegal, lang: 'ja'));
  final problem = Problem.fromJson(jsonDecode(refusal.message!))!;
  expect([refusal.code, problem.code, problem.field], [422, 'illegal_move', 'moves[0]']);
  expect(problem.reason!.text.endsWith('。'), true);
}

Future<void> useThePackageAlone() async {
  final client = PourhouseClient();
  final levels = await Future.wait([
    for (var number = 1; number <= 20; number++)
      client.get(Uri.parse('/v1/water-sort/levels/$number?generator=2')),
  ]);
  final numbers = levels.map(
    (level) => (jsonDecode(utf8.decode(level.bodyBytes)) as Json)['number'],
  );
  expect(numbers.toList(), [for (var number = 1; number <= 20; number++) number]);
  expect((await client.get(Uri.parse('/healthz'))).statusCode, 404);

  // This pack is too large to be made in time, and timers go on while it is tried.
  var ticks = 0;
  final timer = Timer.periodic(const Duration(milliseconds: 10), (_) => ticks++);
  const pack = '/v1/water-sort/pack?count=100000&colors=20&generator=2&time_limit_ms=1000';
  expect((await client.get(Uri.parse(pack))).statusCode, 503);
  timer.cancel();
  expect(ticks > 2, true);

  final missing = PourhouseClient(library: 'no/such/library.so').get(Uri.parse('/v1/stars'));
  expect((await thrown<StateError>(missing)).message.contains('could not be loaded'), true);
}
