#include "engine/remedies/line_edits.h"

#include "engine/base/text.h"
#include "engine/job/form_printer.h"
#include "engine/job/hooks.h"

#include <QRegularExpression>

namespace shufflescope::remedies {
namespace {

/// A fix may have changed the key, so that the code no longer compiles.
std::optional<java::LastReturn> endingOf(const java::HookCode& code) {
    return java::compiles(code) ? java::lastReturnOf(code) : std::nullopt;
}

/// Statements written for a bare body, with the names that a pasted method has for its parameters.
QString withOwnNames(const QString& statements, const java::LastReturn& last) {
    static const QRegularExpression word(R"re("(?:\\.|[^"\\])*"|(?<![\w.])\w+)re");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(statements)) {
        if (const auto name = last.names.find(match.captured().toStdString()); name != last.names.end()) {
            result += statements.mid(done, match.capturedStart() - done) + toQString(name->second);
            done = match.capturedEnd();
        }
    }
    return result + statements.mid(done);
}

std::optional<std::string> inPlaceOf(const java::LastReturn& last, java::HookCode code, QString statements) {
    std::string& body = code.code.body;
    const std::size_t lineStart = body.rfind('\n', last.begin) + 1;
    const std::string indent = body.substr(lineStart, body.find_first_not_of(" \t", lineStart) - lineStart);
    statements.replace(u'\n', u'\n' + toQString(indent));
    body = java::edited(body, {{last.begin, last.end, statements.trimmed().toStdString()}});
    return java::compiles(code) ? std::optional(body) : std::nullopt;
}

} // namespace

void offerBody(Proposals& proposals, const Job& job, java::Hook hook, const QString& description,
               const std::optional<std::string>& body) {
    if (!body)
        return;
    proposals.push_back({description, job});
    setJava(proposals.back().job, hook, *body);
}

Proposals exactComparisons(const Job& job, java::Hook hook, std::size_t line) {
    const std::vector<java::Loss> all = java::possibleLosses(hookCodeOf(job, hook));
    std::vector<java::Loss> onLine = all;
    std::erase_if(onLine, [&](const java::Loss& loss) { return loss.line != line; });
    Proposals proposals;
    const auto offer = [&](const std::vector<java::Loss>& losses) {
        if (losses.empty())
            return;
        QString description = Tr::tr("Compare the numbers without the cast");
        if (losses.front().kind == LossKind::HashCodes)
            description = Tr::tr("Compare the keys in place of their hash codes");
        else if (losses.front().expression.find('-') != std::string::npos)
            description = Tr::tr("Use compare() in place of the subtraction");
        offerBody(proposals, job, hook, description, java::withoutLosses(javaOf(job, hook), losses));
    };
    if (onLine.size() < all.size())
        offer(onLine);
    offer(all);
    return proposals;
}

std::optional<std::string> withReturnReplaced(const Job& job, java::Hook hook, const std::string& statements) {
    const java::HookCode code = hookCodeOf(job, hook);
    const std::optional<java::LastReturn> last = endingOf(code);
    if (!last || !last->isOnlyReturn)
        return std::nullopt;
    return inPlaceOf(*last, code, withOwnNames(toQString(statements), *last));
}

std::optional<std::string> withTieBreak(const Job& job, const Names& fields, bool descending) {
    const java::HookCode code = hookCodeOf(job, java::Hook::Sort);
    const std::optional<java::LastReturn> last = endingOf(code);
    if (!last)
        return std::nullopt;
    QString statements = last->value == "0" ? QString() : fill("int tie = %1;\n", last->value);
    for (const std::string& name : fields) {
        const Type type = std::ranges::find(code.signature.key, name, &java::FieldDecl::name)->type;
        const QString order = withOwnNames(toQString(printComparison(type, (descending ? "b." : "a.") + name,
                                                                     (descending ? "a." : "b.") + name)),
                                           *last);
        if (&name == &fields.back())
            statements += fill(statements.isEmpty() ? "return %1;" : "return tie != 0 ? tie : %1;", order);
        else
            statements += fill(statements.isEmpty() ? "int tie = %1;\n" : "if (tie == 0) tie = %1;\n", order);
    }
    return inPlaceOf(*last, code, statements);
}

} // namespace shufflescope::remedies
