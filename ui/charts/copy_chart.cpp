#include "ui/charts/copy_chart.h"

#include "engine/base/text.h"
#include "engine/run/queries/counters.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QGridLayout>
#include <QPainter>
#include <QTabWidget>

namespace shufflescope {

class CopyChart::Bar : public QWidget {
public:
    explicit Bar(const QColor& colour) : colour_(colour) { setMinimumSize(20, 14); }

    void showShare(std::size_t value, std::size_t most) {
        share_ = most == 0 ? 0 : static_cast<double>(value) / static_cast<double>(most);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour_);
        const double length = share_ > 0 ? std::max(2.0, share_ * width()) : 0;
        painter.drawRoundedRect(QRectF(0, 1, length, height() - 2), 3, 3);
    }

private:
    QColor colour_;
    double share_ = 0;
};

CopyChart::CopyChart() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 4, 2);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    const std::array headings{Tr::tr("Records copied"), Tr::tr("Bytes copied")};
    const std::array names{Tr::tr("no combiner"), Tr::tr("with it")};
    for (int side = 0; side < 2; ++side) {
        QLabel* name = hintLabel(names[static_cast<std::size_t>(side)]);
        name->setWordWrap(false);
        grid->addWidget(name, side + 1, 0, Qt::AlignRight);
    }
    for (std::size_t measure = 0; measure < entries_.size(); ++measure) {
        const int column = 1 + 2 * static_cast<int>(measure);
        grid->addWidget(plainLabel(headings[measure]), 0, column, 1, 2);
        grid->setColumnStretch(column, 1);
        int row = 1;
        for (Entry& entry : entries_[measure]) {
            entry = {new Bar(row == 1 ? theme().muted : theme().accent), plainLabel()};
            entry.number->setContentsMargins(0, 2, 8, 2);
            grid->addWidget(entry.bar, row, column);
            grid->addWidget(entry.number, row++, column + 1);
        }
    }
    grid->setRowStretch(3, 1);
}

bool CopyChart::appliesTo(const Run& run) {
    return run.has(Stage::Combine) && run.reducerInput().done();
}

void CopyChart::showRun(const ShownRunPtr& run) {
    if (std::exchange(shown_, run).lock() == run)
        return;
    counter_.start([this, run](Progress&) {
        return [this, without = copiedWithoutCombiner(*run), with = copiedIn(*run)] {
            showPair(entries_[0], {without.records, with.records});
            showPair(entries_[1], {without.bytes, with.bytes});
        };
    });
}

void CopyChart::showPair(const std::array<Entry, 2>& pair, const std::array<std::size_t, 2>& values) {
    for (std::size_t side = 0; side < pair.size(); ++side) {
        pair[side].bar->showShare(values[side], std::ranges::max(values));
        pair[side].number->setText(grouped(values[side]));
    }
}

void addCopyTab(QTabWidget& tabs, Session& session) {
    auto* chart = new CopyChart;
    chart->setObjectName("copyChart");
    const int tab = tabs.addTab(chart, Tr::tr("Copied"));
    tabs.setTabVisible(tab, false);
    QObject::connect(&session, &Session::runChanged, chart, [&tabs, &session, chart, tab] {
        const bool applies = CopyChart::appliesTo(*session.run());
        const bool isNew = applies && !tabs.isTabVisible(tab);
        if (applies)
            chart->showRun(session.run());
        else if (tabs.currentIndex() == tab)
            tabs.setCurrentIndex(0);
        tabs.setTabVisible(tab, applies);
        if (isNew)
            tabs.setCurrentIndex(tab);
    });
}

} // namespace shufflescope
