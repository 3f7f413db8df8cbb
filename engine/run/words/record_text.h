#pragma once

#include "engine/run/model/records.h"

namespace shufflescope {

/// A value for use in a sentence: text in quotes and cut short, and a word for a missing value.
QString valueText(const Value& value);

/// One value alone, and several as "(1991, -3)".
QString tupleText(const std::vector<Value>& values);

/// "<", "=" or ">", for what a comparator returned.
const char* relationSign(int result);

QString keyText(const Records& records, RecordId record);
QString valueText(const Records& records, RecordId record);
QString fieldsText(const Records& records, const Names& fields, RecordId record);

} // namespace shufflescope
