#include "engine/findings/comparison_matrix.h"

#include "engine/base/text.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

int signOf(std::int32_t result) {
    return int{result > 0} - int{result < 0};
}

} // namespace

ComparisonMatrix compareAll(const Run& run, Comparator comparator, const std::vector<RecordId>& chosen,
                            Progress& progress) {
    const std::size_t count = chosen.size();
    ComparisonMatrix matrix{.cells = std::vector(count, std::vector<ComparisonMatrix::Cell>(count))};
    try {
        for (std::size_t i = 0; i < count * count; ++i)
            matrix.cells[i / count][i % count].result =
                run.logic()
                    ->compare(comparator, std::array{KeyPair{chosen[i / count], chosen[i % count]}}, progress)
                    .front();
    } catch (const Error& error) {
        matrix.contradiction =
            error.cause(); // The rest is left open, since each endless loop would cost its budget.
        return matrix;
    }
    const bool ordered = comparator == Comparator::Sort;
    const auto sign = [&](std::size_t a, std::size_t b) {
        const int found = signOf(*matrix.cells[a][b].result);
        return ordered ? found : std::abs(found);
    };
    const auto mark = [&](std::initializer_list<std::pair<std::size_t, std::size_t>> pairs) {
        QStringList claims;
        for (const auto& [a, b] : pairs) {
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
