#include "tests/engine/java/printed_cases.h"

#include "engine/base/text.h"
#include "engine/java/java.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fstream>

namespace shufflescope::java {
namespace {

const char* printedCasesPath() {
    return std::getenv("PRINTED_CASES");
}

QJsonArray declaredFields(const std::vector<FieldDecl>& fields) {
    std::vector<std::string> names;
    names.reserve(fields.size());
    for (const FieldDecl& field : fields)
        names.push_back(field.name);
    names = identifiers(names);
    QJsonArray declared;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Type type = fields[i].type;
        const char* const name = type == Type::Text     ? "String"
                                 : type == Type::Int    ? "Integer"
                                 : type == Type::Long   ? "Long"
                                 : type == Type::Double ? "Double"
                                                        : "Moment";
        declared.append(QJsonArray{name, toQString(names[i])});
    }
    return declared;
}

void appendCase(Hook hook, const Code& code, const Signature& signature, QJsonObject one) {
    const Printed printed = print(hook, code, signature);
    one["hook"] = static_cast<int>(hook);
    one["body"] = toQString(printed.body);
    one["members"] = toQString(printed.members);
    one["cleanup"] = toQString(printed.cleanup);
    one["release"] = printed.release;
    one["input"] = declaredFields(signature.input);
    one["emitted"] = declaredFields(signature.emitted);
    one["key"] = declaredFields(signature.key);
    one["value"] = declaredFields(signature.value);
    std::ofstream(printedCasesPath(), std::ios::app)
        << QJsonDocument(one).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

} // namespace

void keepPrinted(Hook hook, const Code& code, const Signature& signature) {
    if (printedCasesPath() != nullptr)
        appendCase(hook, code, signature, {});
}

void keepPrintedRun(const Code& code, const Signature& signature, const std::vector<TestField>& fields,
                    const std::vector<std::string>& lines, const std::string& error) {
    if (printedCasesPath() == nullptr)
        return;
    QJsonArray columns;
    for (const TestField& field : fields) {
        QJsonArray cells;
        for (const Value& value : field.values)
            cells.append(toQString(literal(toString(value))));
        columns.append(cells);
    }
    appendCase(
        Hook::Reducer, code, signature,
        {{"columns", columns}, {"lines", toQString(literal(join(lines, "\n")))}, {"error", toQString(error)}});
}

} // namespace shufflescope::java
