#pragma once

#include "engine/compare/changes.h"
#include "ui/flow/flow_layout.h"
#include "ui/style/theme.h"

class QPainter;

namespace shufflescope {

/// Where the chips in view were before an edit, by column and record.
using ChipTops = std::map<std::pair<Stage, std::size_t>, double>;

using RuleTexts = std::map<Stage, QString>;

/// Everything that one picture of the flow depends on.
struct Scene {
    const ShownRun& run;

    const FlowLayout& layout;
    const Theme& theme;
    StepIndex step;
    double phase = 1; ///< How far the step's record has moved.
    std::optional<Selection> selection;
    const ChipTops* before = nullptr;
    double settled = 1;               ///< How far the records have moved from `before`.
    std::span<const RecordId> marked; ///< Shown like the selection.
    const Changes* changes = nullptr; ///< What is otherwise in the job that the run is compared with.
    bool editable = true;             ///< Whether the rules look like buttons.

    const RuleTexts* rules = nullptr;   ///< In place of the run's, where the job is ahead of it.
    const KeySpans* keySpans = nullptr; ///< For rows in view that the run has none for.
    bool blank = false;                 ///< A worksheet: no record is singled out.

    std::size_t taken(Stage stage) const { return run.timeline().taken(stage, step); }
    /// The selection, or else what the step is about.
    std::optional<Selection> focus() const;
    /// The focus and the marked records: those with an outline and a lit path.
    std::vector<Selection> lit() const;
    /// Whether a record is one of `lit`, went into one in a combiner, or was made from one.
    bool lights(std::span<const Selection> lit, const Selection& occupant) const;
    /// The first of a row's records that is lit, or the row itself if it has none and is lit.
    std::optional<Selection> litIn(std::span<const Selection> lit, RowId row) const;
    /// Whether the step has brought a row's occupant into that column.
    bool hasArrived(Stage stage, std::size_t row) const;
    /// Whether it is on its way there just now.
    bool isArriving(Stage stage, std::size_t row) const;
    QString ruleText(Stage stage) const;
    std::span<const KeySpan> keySpansOf(RowId row) const;
    QColor colourOf(const Selection& occupant) const;
    /// The chip of a row, on its way from where it was before an edit.
    QRectF chip(const Pane& pane, std::size_t row, const Selection& occupant) const;
};

/// Draws the flow. The window, pictures and slides all come from here. It parses nothing, and runs no code.
void paintFlow(QPainter& painter, const Scene& scene);

} // namespace shufflescope
