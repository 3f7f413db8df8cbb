#pragma once

#include "ui/flow/scene.h"
#include "ui/session/lookup.h"
#include "ui/session/playback.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

class QAbstractButton;

namespace shufflescope {

/// The painted flow, with its scrolling, zoom, selection and rule buttons.
class FlowView : public QAbstractScrollArea {
    Q_OBJECT

public:
    FlowView(Session& session, const Playback& playback);

    double zoom() const { return zoom_; }
    void setZoom(double zoom);
    void showStages(StageRange stages);
    /// Keeps the zoom as large as shows the whole flow, or with false goes back to actual size.
    void fillView(bool filling);
    /// Something that draws the view as it is now, later and on any thread.
    std::function<void(QPainter&)> snapshot() const;

    /// Shows this run, read-only, in place of the session's. Its records are not the session's, so the view
    /// then leaves the selection to its owner: see `picked` and `highlight`.
    void pin(const ShownRunPtr& run);
    void highlight(const std::optional<Selection>& selection, std::vector<RecordId> marked);
    /// Marks what differs from another job, until the run is replaced.
    void showChanges(std::shared_ptr<const Changes> changes);

    QAbstractButton* ruleButton(Stage stage) const { return ruleButtons_.at(stage); }
    /// Where a record is drawn in a column, in the viewport. Empty if it is out of view.
    QRect chipRect(Stage stage, const Selection& record) const;
    /// Selects the record `rows` below the selected one, in the column that was clicked last.
    void moveSelection(int rows);

Q_SIGNALS:
    void ruleClicked(shufflescope::Stage stage);
    void columnClicked(shufflescope::Stage stage);
    void pressed();
    void zoomChanged(double zoom);
    /// A click in a pinned run. `marking` is whether Ctrl or Shift was held.
    void picked(const std::optional<shufflescope::Selection>& selection, bool marking);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int, int) override { arrange(); }

private:
    /// The zoom, less a little where that makes room for the text of all columns, or the rows of all map tasks.
    double scale() const;
    QSizeF flowSize() const;
    QTransform toViewport() const;
    FlowLayout flowLayout() const { return {*run_, flowSize(), offsets_, stages_}; }
    StepIndex step() const;
    Scene scene(const FlowLayout& layout) const;
    std::optional<std::pair<Stage, Selection>> recordAt(QPointF viewportPoint) const;
    void showRun(Session::Cause cause);
    void followStep();
    void reveal(const std::optional<Selection>& record);
    void arrange();
    /// Repaints after a scroll, and looks up where the keys are in the lines that have come into view.
    void scrolled();

    Session& session_;
    const Playback& playback_;
    ShownRunPtr run_;
    bool pinned_ = false;
    bool filling_ = false;
    StageRange stages_;
    std::optional<Selection> selection_;
    std::vector<RecordId> marked_;
    std::shared_ptr<const Changes> changes_;
    double zoom_ = 1;
    std::optional<double> tasksHeight_;
    ScrollOffsets offsets_;
    std::optional<ScrollBar> dragged_;
    Stage activeColumn_ = Stage::Input;
    ChipTops before_;
    QVariantAnimation settling_;
    std::map<Stage, QAbstractButton*> ruleButtons_;
    RuleTexts rules_;
    KeySpans keySpans_;
    Lookup keySpanLookup_;
};

} // namespace shufflescope
