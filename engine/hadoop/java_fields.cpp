#include "engine/hadoop/java_fields.h"

#include "engine/java/java.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shufflescope::hadoop {

std::string JavaField::javaType() const {
    return std::array{"Integer", "Long", "Double", "String", "Moment"}[static_cast<std::size_t>(type)];
}

JavaFields javaFields(const std::vector<FieldSpec>& fields) {
    const Names ids = java::identifiers(namesOf(fields));
    JavaFields result(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i)
        result[i] = {fields[i].name, ids[i], fields[i].type};
    return result;
}

JavaFields javaFields(const std::vector<Field>& fields) {
    std::vector<FieldSpec> specs(fields.size());
    std::ranges::transform(fields, specs.begin(), [](const Field& field) {
        return FieldSpec{field.name, field.type};
    });
    return javaFields(specs);
}

const JavaField* findField(const JavaFields& fields, const std::string& name) {
    const auto found = std::ranges::find(fields, name, &JavaField::name);
    return found == fields.end() ? nullptr : &*found;
}

std::string declarations(const JavaFields& fields) {
    std::string code;
    for (const JavaField& field : fields)
        code += fmt::format("{} {};\n", field.javaType(), field.id);
    return code;
}

std::string dateStyle(Kind kind) {
    if (kind == Kind::UtcTime)
        return "Moment.Style.UTC";
    return kind == Kind::LocalTime ? "Moment.Style.LOCAL" : "Moment.Style.DAY";
}

std::string valueLiteral(const Value& value) {
    switch (value.kind) {
    case Kind::Missing: return "null";
    case Kind::Int: return toString(value);
    case Kind::Long: return toString(value) + "L";
    case Kind::Double:
        return std::isfinite(value.asDouble()) ? toString(value)
                                               : fmt::format("Double.valueOf(\"{}\")", toString(value));
    case Kind::Text: return java::literal(value.text());
    default: return fmt::format("new Moment({}L, {})", value.number, dateStyle(value.kind));
    }
}

} // namespace shufflescope::hadoop
