#include "engine/java/library/numbers.h"
#include "engine/java/library/strings.h"
#include "engine/java/printing/printer.h"

namespace shufflescope::java {
namespace {

std::string escapedUnit(char16_t unit, char quote) {
    // javac resolves Unicode escapes before it reads a literal, so these must not be written as such.
    constexpr std::u16string_view special = u"\b\t\n\f\r\\";
    if (const std::size_t index = special.find(unit); index != std::u16string_view::npos)
        return {'\\', "btnfr\\"[index]};
    if (unit == static_cast<char16_t>(quote))
        return {'\\', quote};
    if (unit >= ' ' && unit <= '~')
        return {static_cast<char>(unit)};
    return "\\u" + QString::number(unit, 16).rightJustified(4, u'0').toStdString();
}

std::string camelCased(std::string_view name) {
    const bool shouts = name.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    std::string result;
    bool startsWord = false;
    // Decomposing leaves the plain letter of an accented one.
    for (const QChar unit : toQString(name).normalized(QString::NormalizationForm_KD)) {
        if (unit.unicode() >= 0x80 || !unit.isLetterOrNumber()) {
            startsWord = startsWord || !unit.isMark();
            continue;
        }
        const bool lower = result.empty() || (shouts && !startsWord);
        if (lower)
            result += unit.toLower().toLatin1();
        else
            result += (startsWord ? unit.toUpper() : unit).toLatin1();
        startsWord = false;
    }
    return result.empty() || isDigit(result[0]) ? "field" + result : result;
}

} // namespace

bool isReservedInJava(std::string_view name) {
    // After the keywords come the packages and classes that a variable of the same name would hide.
    constexpr std::string_view words =
        " _ abstract assert boolean break byte case catch char class const continue default do double else "
        "enum extends false final finally float for goto if implements import instanceof int interface long "
        "native new null package private protected public return short static strictfp super switch "
        "synchronized this throw throws transient true try void volatile while yield "
        "java org Boolean Byte Character Double Fields Integer Locale Long Math Moment Objects Short String ";
    return words.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

std::vector<std::string> identifiers(const std::vector<std::string>& fieldNames) {
    std::vector<std::string> names;
    std::set<std::string> used;
    for (const std::string& fieldName : fieldNames) {
        std::string stem = camelCased(fieldName);
        if (isReservedInJava(stem))
            stem += "Field";
        std::string name = stem;
        for (int number = 2; !used.insert(name).second; ++number)
            name = stem + std::to_string(number);
        names.push_back(name);
    }
    return names;
}

std::string literal(std::string_view utf8) {
    std::u16string units;
    decodeUnits(utf8, units);
    std::string text = "\"";
    for (const char16_t unit : units)
        text += escapedUnit(unit, '"');
    return text + '"';
}

std::string characterLiteral(char16_t unit) {
    return '\'' + escapedUnit(unit, '\'') + '\'';
}

std::string printedNumber(const Syntax& number) {
    const Literal read = numberLiteral(number, true);
    if (read.type == Base::Double)
        return toString(Value::ofDouble(read.value.real));
    const bool isLong = read.type == Base::Long;
    const qulonglong bits = static_cast<qulonglong>(read.value.whole) & (isLong ? ~0ULL : 0xFFFF'FFFFULL);
    const bool decimal = number.text[0] != '0' || bits == 0;
    return (decimal ? "" : "0x") + QString::number(bits, decimal ? 10 : 16).toUpper().toStdString() +
           (isLong ? "L" : "");
}

JavaType printedType(JavaType type) {
    if (type.shape != Shape::Writable)
        return type;
    return {type.base, type.isScalar() ? Shape::Boxed : Shape::Plain};
}

std::string printedName(JavaType type) {
    switch (type.base) {
    case Base::Key: return "JobKey";
    case Base::Value: return "JobValue";
    case Base::Values: return "Iterable<JobValue>";
    case Base::Iterator: return "Iterator<JobValue>";
    default: return nameOf(printedType(type));
    }
}

std::string zeroOf(JavaType type) {
    if (type.isNullable())
        return "null";
    return type == Base::Boolean ? "false" : "0";
}

} // namespace shufflescope::java
