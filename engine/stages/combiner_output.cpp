#include "engine/stages/combiner_output.h"

#include "engine/base/text.h"
#include "engine/job/job.h"
#include "engine/run/words/record_text.h"

#include <cmath>

namespace shufflescope {

Value asFieldValue(const Value& cell, const Field& field, bool byJava) {
    const bool whole = cell.kind == Kind::Int || cell.kind == Kind::Long;
    // Java's int and long both arrive as whole numbers, and so does a form's count.
    const bool truncates = cell.kind == Kind::Double && !byJava && std::abs(cell.asDouble()) < 0x1p63;
    const std::int64_t number = truncates ? static_cast<std::int64_t>(cell.asDouble()) : cell.number;
    if (cell.missing() && field.type != Type::Text)
        return cell;
    switch (field.type) {
    case Type::Int:
        if ((whole || truncates) && std::in_range<std::int32_t>(number))
            return Value::of(Kind::Int, number);
        break;
    case Type::Long:
        if (whole || truncates)
            return Value::of(Kind::Long, number);
        break;
    case Type::Double:
        if (whole || cell.kind == Kind::Double)
            return Value::ofDouble(cell.asDouble());
        break;
    case Type::Text:
        if (cell.kind == Kind::Text && cell.size < (1U << TextCell::sizeBits))
            return cell;
        break;
    case Type::Date:
        if (cell.kind >= Kind::Day)
            return cell;
        break;
    }
    throw settingError(byJava ? "combine.java" : "combine.columns",
                       fill(Tr::tr("The combiner writes %1 as \"%2\", whose type %3 cannot hold it. A combiner "
                                   "must write the types that the mapper emits."),
                            valueText(cell), excerpt(field.name), spelling(field.type)));
}

} // namespace shufflescope
