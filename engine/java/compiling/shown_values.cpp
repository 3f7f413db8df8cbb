#include "engine/java/compiling/shown_values.h"

#include "engine/base/text.h"

#include <QStringList>

namespace shufflescope::java {

bool canShow(JavaType type) {
    return type.isScalar() || type.holds(Base::String) || type == Base::Builder;
}

QString shownValue(const Value& value) {
    if (value.missing())
        return QStringLiteral("null");
    return value.kind == Kind::Text ? u'"' + excerpt(value.text()) + u'"' : toQString(toString(value));
}

QString shown(const Cell& cell, JavaType type) {
    if (type.isNullable() && cell.isNull())
        return shownValue({});
    if (type.isArray()) {
        QStringList items;
        for (std::size_t i = 0; i < std::min<std::size_t>(cell.size, mostItemsShown + 1); ++i)
            items += i < mostItemsShown ? shown(cell.items[i], type.base) : QStringLiteral("…");
        return u'{' + items.join(QStringLiteral(", ")) + u'}';
    }
    switch (type.base) {
    case Base::Boolean: return cell.whole != 0 ? QStringLiteral("true") : QStringLiteral("false");
    case Base::Char:
        return u'\'' + excerpt(QString(QChar(static_cast<char16_t>(cell.whole))).toStdString()) + u'\'';
    case Base::Double: return shownValue(Value::ofDouble(cell.real));
    case Base::String: return shownValue(Value::ofText(cell.text()));
    case Base::Builder: return shown(cell.items[0], Base::String);
    default: return toQString(cell.whole);
    }
}

} // namespace shufflescope::java
