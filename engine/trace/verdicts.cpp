#include "engine/trace/verdicts.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

namespace shufflescope {
namespace {

int signOf(std::int32_t result) {
    return int{result > 0} - int{result < 0};
}

const char* relationSign(int sign) {
    return sign < 0 ? "<" : sign > 0 ? ">" : "=";
}

} // namespace

Verdict verdictOn(KeyComparator comparator, RecordId a, RecordId b) {
    Verdict verdict;
    if (const FieldComparator* form = comparator.fields()) {
        const FieldComparator::Verdict decided = form->decide(a, b);
        for (std::size_t i = 0; i <= decided.decidedBy && i < form->parts().size(); ++i) {
            const auto& [field, descending] = form->parts()[i];
            const Value first = field->column->at(a);
            const Value second = field->column->at(b);
            verdict.path.push_back(
                {0, fill(descending ? Tr::tr("%1, descending: %2 %3 %4") : "%1: %2 %3 %4", excerpt(field->name),
                         valueText(first), relationSign(compareValues(first, second)), valueText(second))});
        }
        verdict.result = decided.sign;
        return verdict;
    }
    comparator.machine()->record(&verdict.path);
    try {
        verdict.result = comparator(a, b);
    } catch (const Error& error) {
        verdict.path.push_back({error.place().line, error.cause()});
    }
    return verdict;
}

ComparisonMatrix compareAll(KeyComparator comparator, Contract contract, const Records& records,
                            const std::vector<RecordId>& chosen) {
    const std::size_t count = chosen.size();
    ComparisonMatrix matrix{.cells = std::vector(count, std::vector<ComparisonMatrix::Cell>(count))};
    try {
        for (std::size_t i = 0; i < count * count; ++i)
            matrix.cells[i / count][i % count].result = comparator(chosen[i / count], chosen[i % count]);
    } catch (const Error& error) {
        matrix.contradiction =
            error.cause(); // The rest is left open, since each endless loop would cost its budget.
        return matrix;
    }
    const bool ordered = contract == Contract::Order;
    const auto sign = [&](std::size_t a, std::size_t b) {
        const int found = signOf(*matrix.cells[a][b].result);
        return ordered ? found : std::abs(found);
    };
    const auto mark = [&](std::initializer_list<std::pair<std::size_t, std::size_t>> pairs) {
        QStringList claims;
        for (const auto& [a, b] : pairs) {
            matrix.cells[a][b].contradicts = true;
            if (matrix.contradiction.isEmpty())
                claims += fill("%1 %2 %3", keyText(records, chosen[a]),
                               ordered || sign(a, b) == 0 ? relationSign(sign(a, b)) : "≠",
                               keyText(records, chosen[b]));
        }
        if (const QString last = claims.empty() ? QString() : claims.takeLast(); !last.isEmpty())
            matrix.contradiction =
                claims.empty() ? fill(Tr::tr("A key must equal itself, but it says %1."), last)
                               : fill(Tr::tr("It says %1, and yet %2."), claims.join(Tr::tr(" and ")), last);
    };
    for (std::size_t a = 0; a < count; ++a)
        if (sign(a, a) != 0)
            mark({{a, a}});
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = a + 1; b < count; ++b)
            if (sign(a, b) != (ordered ? -sign(b, a) : sign(b, a)))
                mark({{a, b}, {b, a}});
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = 0; b < count; ++b)
            for (std::size_t c = 0; c < count; ++c)
                if (a != b && b != c && a != c && sign(a, b) <= 0 && sign(b, c) <= 0 &&
                    sign(a, c) != std::min(sign(a, b), sign(b, c)))
                    mark({{a, b}, {b, c}, {a, c}});
    return matrix;
}

} // namespace shufflescope
