// The generated client is written for OkHttp 5, and Debian has OkHttp 3. These are the few newer
// spellings that the client uses.

package org.openapitools.client.infrastructure

import okhttp3.Headers
import okhttp3.HttpUrl
import okhttp3.MediaType
import okhttp3.RequestBody
import okhttp3.Response
import okhttp3.ResponseBody
import java.io.File

val Response.body: ResponseBody? get() = body()
val Response.code: Int get() = code()
val Response.headers: Headers get() = headers()
val Response.message: String get() = message()

fun String.toHttpUrlOrNull(): HttpUrl? = HttpUrl.parse(this)

fun String.toMediaTypeOrNull(): MediaType? = MediaType.parse(this)

fun Map<String, String>.toHeaders(): Headers = Headers.of(this)

fun String.toRequestBody(type: MediaType?): RequestBody = RequestBody.create(type, this)

fun ByteArray.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)

fun File.asRequestBody(type: MediaType?): RequestBody = RequestBody.create(type, this)
