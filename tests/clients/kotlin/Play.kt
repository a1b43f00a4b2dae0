// Uses the generated Kotlin client against the server.
// Takes the server's address, the OpenAPI document and a screenshot.

import com.google.gson.JsonObject
import com.google.gson.JsonParser
import org.openapitools.client.apis.JugsApi
import org.openapitools.client.apis.WaterSortApi
import org.openapitools.client.infrastructure.ApiClient
import org.openapitools.client.infrastructure.Serializer.gson
import org.openapitools.client.models.JugsPuzzle
import org.openapitools.client.models.WaterSortMove
import org.openapitools.client.models.WaterSortPlay
import org.openapitools.client.models.WaterSortPuzzle
import org.openapitools.client.models.WaterSortScoredPlay
import java.io.File
import kotlin.reflect.full.memberFunctions
import kotlin.reflect.full.primaryConstructor
import kotlin.reflect.full.valueParameters
import kotlin.reflect.jvm.javaType

fun main(arguments: Array<String>) {
    val (address, document, screenshot) = arguments
    check(WaterSortApi.defaultBasePath == "http://localhost:8080")

    // The remedy in the docs, for answers that are text.
    ApiClient.builder.addInterceptor { chain ->
        val response = chain.proceed(chain.request())
        val isText = "charset" in response.header("Content-Type").orEmpty()
        if (isText) response.newBuilder().header("Content-Type", "text/plain").build() else response
    }

    val paths = JsonParser.parseString(File(document).readText()).asJsonObject["paths"].asJsonObject
    val operations = paths.asMap().values.flatMap { it.asJsonObject.asMap().values }
    val answers = operations.map { sendExample(it.asJsonObject, address, File(screenshot)) }
    play(address)
    println("Kotlin: ${answers.size} operations, ${answers.count { it is String }} of them text, and three stars")
    ApiClient.defaultClient.connectionPool().evictAll()
}

fun camelCase(name: String): String = name.replace(Regex("[ _](.)")) { it.groupValues[1].uppercase() }

fun sendExample(operation: JsonObject, address: String, screenshot: File): Any {
    val type = Class.forName("org.openapitools.client.apis.${camelCase(" " + operation["tags"].asString)}Api").kotlin
    val api = type.primaryConstructor!!.call(address, ApiClient.defaultClient)
    val function = type.memberFunctions.single { it.name == operation["operationId"].asString }
    val parameters = operation.getAsJsonArray("parameters")?.map { it.asJsonObject }.orEmpty()
    val examples = parameters.associate { camelCase(it["name"].asString) to it["example"] }
    val content = operation.getAsJsonObject("requestBody")?.getAsJsonObject("content")
    val body = content?.getAsJsonObject("application/json")?.get("example")
    val values =
        function.valueParameters.map {
            val example = if (it.name in examples) examples[it.name] else body
            if (it.type.javaType == File::class.java) screenshot else gson.fromJson<Any?>(example, it.type.javaType)
        }
    return function.call(api, *values.toTypedArray())!!
}

fun play(address: String) {
    val api = WaterSortApi(address)
    val level = api.generateWaterSort(code = "c++", hiddenLayers = 4, lockedCups = 1)
    check(level.code == "c++" && level.puzzle.cups.size == 7)
    val puzzle = gson.fromJson(gson.toJson(level.puzzle), WaterSortPuzzle::class.java)
    check(api.analyzeWaterSort(puzzle).fingerprint == level.fingerprint)
    val moves = mutableListOf<WaterSortMove>()
    while (moves.size < level.fewestMoves) {
        val move = api.hintWaterSort(WaterSortPlay(puzzle, moves)).move!!
        moves += WaterSortMove(from = move.from, to = move.to)
    }
    check(api.scoreWaterSort(WaterSortScoredPlay(puzzle, moves)).stars == 3)

    val anyInTheSecond = JugsPuzzle(capacities = listOf(5, 3), goal = listOf(4, null))
    check(JugsApi(address).solveJugs(anyInTheSecond).fewestMoves == 6L)
    val labelled = WaterSortPuzzle(cups = listOf(listOf("crème", "b"), listOf("b", "crème"), listOf()))
    check("crème" in api.drawWaterSort(WaterSortPlay(labelled)))
}
