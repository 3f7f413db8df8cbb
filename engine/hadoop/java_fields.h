#pragma once

#include "engine/trace/trace.h"

namespace shufflescope::hadoop {

/// A field as the exported classes declare it.
struct JavaField {
    std::string name; ///< In the job.
    std::string id;   ///< In Java.
    Type type;

    /// Boxed, since any number may be missing.
    std::string javaType() const;
};

using JavaFields = std::vector<JavaField>;

JavaFields javaFields(const std::vector<FieldSpec>& fields);
JavaFields javaFields(const std::vector<Field>& fields);
/// Null if there is none of that name.
const JavaField* findField(const JavaFields& fields, const std::string& name);

std::string declarations(const JavaFields& fields);
/// The Moment.Style that prints dates of this kind.
std::string dateStyle(Kind kind);
std::string valueLiteral(const Value& value);

} // namespace shufflescope::hadoop
