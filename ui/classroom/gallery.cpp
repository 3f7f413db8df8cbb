#include "ui/classroom/gallery.h"

#include "engine/base/text.h"
#include "ui/style/preferences.h"
#include "ui/style/widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace shufflescope {

Gallery::Gallery() {
    constexpr int rows = 4;
    setObjectName("gallery");
    auto* close = new QPushButton(Tr::tr("Close"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QPushButton::clicked, this, &Gallery::closed);
    auto* welcome = new ElidedLabel;
    welcome->setObjectName("muted");
    const QStringList finished = preferences::finishedLessons();
    welcome->setText(
        finished.empty()
            ? Tr::tr("New to secondary sort? Start with the first. Or drop a file of your own on the window.")
            : Tr::tr("Those with a tick are done. Each builds on the ones before it."));
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(headingLabel(Tr::tr("Lessons")));
    top->addWidget(welcome, 1);
    top->addWidget(close);
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    int index = 0;
    for (const Lesson& lesson : shippedLessons()) {
        QPushButton* button = elidedButton(fill(finished.contains(toQString(lesson.id)) ? "%1 ✓ %2" : "%1   %2",
                                                index + 1, lessonText(lesson.title)));
        button->setObjectName("tile");
        button->layout()->setContentsMargins(8, 0, 4, 0);
        button->setToolTip(tooltipText(lessonText(lesson.summary)));
        button->setAccessibleDescription(lessonText(lesson.summary));
        connect(button, &QPushButton::clicked, this,
                [this, id = lesson.id] { Q_EMIT chosen(shippedLesson(id)); });
        grid->addWidget(button, index % rows, index / rows);
        grid->setColumnStretch(index++ / rows, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addLayout(grid);
    layout->addStretch();
}

} // namespace shufflescope
