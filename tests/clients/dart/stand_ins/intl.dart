/// The generated client declares a date format, which no field of this API uses.
library;

class DateFormat {
  DateFormat(String pattern);
}
