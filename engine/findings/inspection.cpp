#include "engine/findings/inspection.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

namespace shufflescope::findings {

namespace {

Run uncombined(const Run& run, Progress& progress) {
    if (!run.logic()->facts().combines)
        return run;
    Run plain = run.logic()->rerun({.combines = false}, progress);
    if (!plain.logic())
        plain.throwIfFailed();
    return plain;
}

} // namespace

Inspection::Inspection(const Run& checked, Progress& watcher)
    : given(checked), run(uncombined(checked, watcher)), logic(*run.logic()), facts(logic.facts()),
      records(run.records()),
      sorted(run.reducerInput().done() ? run.reducerInput().order->indices() : std::span<const RecordId>()),
      progress(watcher) {}

QString Inspection::ofUncombined(const QString& sentence) const {
    return hasCombiner() ? fill(Tr::tr("Without the combiner: %1"), sentence) : sentence;
}

const KeyClasses& Inspection::classesBy(const Names& fields) {
    if (!classes_.contains(fields))
        classes_.emplace(fields, classify(records, fields, progress));
    return classes_.at(fields);
}

const TrueGroups& Inspection::trueGroups() {
    if (!trueGroups_)
        trueGroups_ = findTrueGroups(*this);
    return *trueGroups_;
}

const Routing& Inspection::routing(int reducers) {
    if (!routings_.contains(reducers))
        routings_.emplace(reducers, route(*this, reducers));
    return routings_.at(reducers);
}

QString Inspection::keyOf(RecordId record) const {
    return keyText(records, record);
}

QString Inspection::pairOf(RecordId record) const {
    if (records.value.empty())
        return keyOf(record);
    return fill(Tr::tr("%1 with the value %2"), keyOf(record), valueText(records, record));
}

QString Inspection::asPartitioned(RecordId record) const {
    return facts.partitioner.readsValue ? pairOf(record) : keyOf(record);
}

QString namesText(const Names& names) {
    const QString listed = excerpt(join(names, ", "), 200);
    return names.size() == 1 ? listed : u'(' + listed + u')';
}

} // namespace shufflescope::findings
