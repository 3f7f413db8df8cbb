#include "engine/run/words/record_text.h"

#include "engine/base/text.h"

#include <QStringList>

namespace shufflescope {
namespace {

QString fieldsText(const std::vector<Field>& fields, RecordId record) {
    std::vector<Value> values;
    values.reserve(fields.size());
    for (const Field& field : fields)
        values.push_back(field.column->at(record));
    return tupleText(values);
}

} // namespace

QString valueText(const Value& value) {
    if (value.missing())
        return Tr::tr("missing");
    return value.kind == Kind::Text ? u'"' + excerpt(value.text(), 40) + u'"' : toQString(toString(value));
}

QString tupleText(const std::vector<Value>& values) {
    constexpr std::size_t mostShown = 4;
    QStringList parts;
    for (std::size_t i = 0; i < std::min(values.size(), mostShown); ++i)
        parts += valueText(values[i]);
    if (values.size() > mostShown)
        parts += QStringLiteral("…");
    return parts.size() == 1 ? parts[0] : u'(' + parts.join(", ") + u')';
}

const char* relationSign(int result) {
    if (result == 0)
        return "=";
    return result < 0 ? "<" : ">";
}

QString keyText(const Records& records, RecordId record) {
    return fieldsText(records.key, record);
}

QString valueText(const Records& records, RecordId record) {
    return fieldsText(records.value, record);
}

QString fieldsText(const Records& records, const Names& fields, RecordId record) {
    std::vector<Field> named;
    for (const std::string& name : fields)
        named.push_back(records.field(name));
    return fieldsText(named, record);
}

} // namespace shufflescope
