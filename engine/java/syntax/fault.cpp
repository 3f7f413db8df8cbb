#include "engine/java/syntax/fault.h"

namespace shufflescope::java {

void fail(const QString& cause, std::optional<Offset> at) {
    throw Fault(cause, at);
}

void refuse(const QString& what, Offset at) {
    fail(fill(Tr::tr("A job's Java cannot use %1."), what), at);
}

void ask(const QString& question, std::vector<Answer> answers, Offset at) {
    Fault fault(question, at);
    fault.answers = std::move(answers);
    throw Fault(std::move(fault));
}

void throwJava(const char* exception, const QString& detail, std::optional<Offset> at) {
    fail(fill(QStringLiteral("%1: %2"), exception, detail), at);
}

void failOnNull(std::string_view expression, Offset at) {
    throwJava("NullPointerException",
              fill(Tr::tr("%1 is null. Test it with == null first."), excerpt(expression)), at);
}

} // namespace shufflescope::java
