#include "engine/findings/checks.h"
#include "engine/findings/contradiction.h"

namespace shufflescope::findings {
namespace {

QString nameOf(Comparator comparator) {
    return comparator == Comparator::Sort ? Tr::tr("The sort comparator") : Tr::tr("The grouping comparator");
}

QString claimText(Comparator comparator, std::int32_t result) {
    if (result == 0)
        return Tr::tr("%1 equals %2");
    if (comparator == Comparator::Grouping)
        return Tr::tr("%1 differs from %2");
    return result < 0 ? Tr::tr("%1 comes before %2") : Tr::tr("%1 comes after %2");
}

QString contradictionText(const Inspection& inspection, Comparator comparator,
                          const std::vector<RecordId>& keys) {
    const QString name = nameOf(comparator);
    const auto compare = [&](RecordId a, RecordId b) {
        return inspection.logic.compare(comparator, std::array{KeyPair{a, b}}, inspection.progress).front();
    };
    const auto claim = [&](std::size_t a, std::size_t b) {
        return fill(claimText(comparator, compare(keys[a], keys[b])), inspection.keyOf(keys[a]),
                    inspection.keyOf(keys[b]));
    };
    if (keys.size() == 1)
        return fill(Tr::tr("%1 says that %2 differs from itself: it returns %3, not 0."), name,
                    inspection.keyOf(keys[0]), compare(keys[0], keys[0]));
    if (keys.size() == 2)
        return fill(Tr::tr("%1 says that %2, but also that %3."), name, claim(0, 1), claim(1, 0));
    return fill(Tr::tr("%1 says that %2 and that %3, but also that %4."), name, claim(0, 1), claim(1, 2),
                claim(0, 2));
}

QString effectText(const Inspection& inspection, Comparator comparator, bool differsFromItself) {
    if (comparator == Comparator::Grouping)
        return differsFromItself
                   ? Tr::tr("Records with the same key get separate reduce calls, so a group is never whole.")
                   : Tr::tr("Where a reduce call ends depends on which keys happen to be neighbours.");
    if (differsFromItself && !inspection.hasGrouping())
        return Tr::tr(
            "The sort comparator groups too, so records with the same key get separate reduce calls.");
    return Tr::tr("No order agrees with all its answers. Hadoop reports nothing, and the order "
                  "of the output depends on which keys happen to be compared.");
}

CheckResult checkComparator(Inspection& inspection, Comparator comparator) {
    const std::vector<RecordId> keys = findContradiction(inspection, comparator);
    if (keys.empty()) {
        const std::size_t count = inspection.classesBy(inspection.fieldsOf(comparator)).leaders.size();
        const QString name = nameOf(comparator);
        return {.passed =
                    count <= everyPairKeys
                        ? fill(Tr::tr("%1 is consistent on all the keys of this input."), name)
                        : fill(Tr::tr("%1 did not contradict itself on a sample of the pairs of %2 keys."),
                               name, grouped(count))};
    }
    const bool sorts = comparator == Comparator::Sort;
    Fault fault{{.id = "inconsistent-comparator",
                 .severity = Severity::Error,
                 .title = sorts ? Tr::tr("The sort comparator contradicts itself")
                                : Tr::tr("The grouping comparator contradicts itself"),
                 .message = contradictionText(inspection, comparator, keys),
                 .effect = effectText(inspection, comparator, keys.size() == 1),
                 .records = keys},
                InconsistentSort{}};
    if (!sorts)
        fault.kind = InconsistentGrouping{};
    return {fault};
}

} // namespace

CheckResult checkSortComparator(Inspection& inspection) {
    if (!inspection.isCode(Stage::Sort))
        return {};
    // Set first, so that a comparator which throws is not trusted either.
    inspection.sortLies = true;
    inspection.groupingLies = !inspection.hasGrouping();
    CheckResult result = checkComparator(inspection, Comparator::Sort);
    if (!result.fault)
        inspection.sortLies = inspection.groupingLies = false;
    return result;
}

CheckResult checkGroupingComparator(Inspection& inspection) {
    if (!inspection.hasGrouping() || !inspection.isCode(Stage::Group))
        return {};
    inspection.groupingLies = true;
    CheckResult result = checkComparator(inspection, Comparator::Grouping);
    inspection.groupingLies = result.fault.has_value();
    return result;
}

} // namespace shufflescope::findings
