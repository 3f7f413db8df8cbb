#include "engine/findings/comparison_matrix.h"

#include "engine/base/text.h"
#include "engine/findings/comparator_laws.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {

ComparisonMatrix compareAll(const Run& run, Comparator comparator, const std::vector<RecordId>& chosen,
                            Progress& progress) {
    const std::size_t count = chosen.size();
    ComparisonMatrix matrix{.cells = std::vector(count, std::vector<ComparisonMatrix::Cell>(count))};
    std::vector<KeyPair> pairs;
    for (const RecordId a : chosen)
        for (const RecordId b : chosen)
            pairs.push_back({a, b});
    const CallResults answers = run.logic()->tryCompare(comparator, pairs, progress);
    for (std::size_t i = 0; i < answers.results.size(); ++i)
        matrix.cells[i / count][i % count].result = answers.results[i];
    if (answers.error) {
        matrix.contradiction = answers.error->cause();
        return matrix;
    }
    const findings::ComparatorLaws laws(comparator);
    const bool ordered = comparator == Comparator::Sort;
    const auto sign = [&](std::size_t a, std::size_t b) { return laws.sign(answers.at(a * count + b)); };
    const auto mark = [&](std::initializer_list<std::pair<std::size_t, std::size_t>> cells) {
        QStringList claims;
        for (const auto& [a, b] : cells) {
            matrix.cells[a][b].contradicts = true;
            if (matrix.contradiction.isEmpty())
                claims +=
                    fill("%1 %2 %3", keyText(run, chosen[a]),
                         ordered || sign(a, b) == 0 ? relationSign(sign(a, b)) : "≠", keyText(run, chosen[b]));
        }
        if (const QString last = claims.empty() ? QString() : claims.takeLast(); !last.isEmpty())
            matrix.contradiction =
                claims.empty() ? fill(Tr::tr("A key must equal itself, but it says %1."), last)
                               : fill(Tr::tr("It says %1, and yet %2."), claims.join(Tr::tr(" and ")), last);
    };
    for (std::size_t a = 0; a < count; ++a)
        if (!laws.reflexive(sign(a, a)))
            mark({{a, a}});
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = a + 1; b < count; ++b)
            if (!laws.symmetric(sign(a, b), sign(b, a)))
                mark({{a, b}, {b, a}});
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = 0; b < count; ++b)
            for (std::size_t c = 0; c < count; ++c)
                if (a != b && b != c && a != c && sign(a, b) <= 0 && sign(b, c) <= 0 &&
                    !laws.transitive(sign(a, b), sign(b, c), sign(a, c)))
                    mark({{a, b}, {b, c}, {a, c}});
    return matrix;
}

} // namespace shufflescope
