#include "engine/remedies/java_rewrites.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace shufflescope::remedies {
namespace {

std::optional<std::string> rewritten(const std::string& code, const QString& pattern, const QString& with) {
    std::string result = toQString(code).replace(QRegularExpression(pattern), with).toStdString();
    return result == code ? std::nullopt : std::optional(std::move(result));
}

/// A pasted method has its own name for the number of reducers.
QString countParameter(const std::string& partitioner) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(getPartition\s*\([^)]*\bint\s+(\w+)\s*\))").match(toQString(partitioner));
    return match.hasMatch() ? match.captured(1) : QStringLiteral("numPartitions");
}

} // namespace

std::optional<std::string> withSignMasked(const std::string& partitioner) {
    const QString count = countParameter(partitioner);
    const QString masked = fill(R"(return (\1 & Integer.MAX_VALUE) % %1;)", count);
    for (const QString& hash : {QStringLiteral(R"(Math\.abs\(([^;]+)\))"), QStringLiteral(R"(([^;]+?))")})
        if (auto code = rewritten(partitioner, fill(R"(\breturn\s+%1\s*%\s*%2\s*;)", hash, count), masked))
            return code;
    return std::nullopt;
}

std::optional<std::string> withFloorMod(const std::string& partitioner) {
    return rewritten(partitioner, R"(\breturn\s+([^;]+);)",
                     fill(R"(return Math.floorMod(\1, %1);)", countParameter(partitioner)));
}

std::optional<std::string> partitionerFor(const std::string& comparator) {
    const QString code = toQString(comparator).trimmed();
    for (const char* shape :
         {R"(^return\s+\w+\.compare\(([^,;]+),[^;]+;$)", R"(^return\s+([^;]+)\.compareTo\([^;]+;$)",
          R"(^return\s+([^;]+)\.compareToIgnoreCase\([^;]+;$)"}) {
        const QRegularExpressionMatch match = QRegularExpression(shape).match(code);
        if (!match.hasMatch())
            continue;
        const QString compared = match.captured(1).replace(QRegularExpression(R"(\b[ab]\.)"), "key.");
        return fill("return (String.valueOf(%1)%2.hashCode() & Integer.MAX_VALUE) % numPartitions;", compared,
                    code.contains("IgnoreCase") ? ".toLowerCase()" : "")
            .toStdString();
    }
    return std::nullopt;
}

std::optional<std::string> chainedComparator(const std::string& first, const std::string& second) {
    const std::optional<std::string> opening = rewritten(
        first, R"(^\s*return\s+([^;]+);\s*$)", "int byGroup = \\1;\nif (byGroup != 0) return byGroup;\n");
    return opening ? std::optional(*opening + second) : std::nullopt;
}

} // namespace shufflescope::remedies
