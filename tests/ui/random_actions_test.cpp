#include "tests/ui/window_fixture.h"

#include "engine/export/export.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "engine/trace/job_run.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTest>
#include <QWheelEvent>

#include <random>

namespace shufflescope {
namespace {

/// Works the window at random, and does not wait for one action's work before the next.
class RandomUser : public Window {
protected:
    std::size_t below(std::size_t limit) { return random() % limit; }

    template <class List>
    auto anyOf(const List& list) {
        return *(std::begin(list) + static_cast<std::ptrdiff_t>(below(std::size(list))));
    }

    void pressAnyKey() {
        constexpr auto ctrl = Qt::ControlModifier;
        constexpr std::array<QKeyCombination, 26> keys{Qt::Key_Space,
                                                       Qt::Key_Right,
                                                       Qt::Key_Left,
                                                       Qt::Key_Home,
                                                       Qt::Key_End,
                                                       Qt::Key_Up,
                                                       Qt::Key_Down,
                                                       Qt::Key_PageDown,
                                                       Qt::Key_PageUp,
                                                       Qt::Key_Escape,
                                                       Qt::Key_F6,
                                                       Qt::Key_F7,
                                                       Qt::Key_F8,
                                                       Qt::ShiftModifier | Qt::Key_Right,
                                                       Qt::AltModifier | Qt::Key_0,
                                                       Qt::AltModifier | Qt::Key_8,
                                                       ctrl | Qt::Key_Z,
                                                       ctrl | Qt::Key_Z,
                                                       ctrl | Qt::Key_Y,
                                                       ctrl | Qt::Key_R,
                                                       ctrl | Qt::Key_G,
                                                       ctrl | Qt::Key_J,
                                                       ctrl | Qt::Key_Plus,
                                                       ctrl | Qt::Key_Minus,
                                                       ctrl | Qt::Key_0,
                                                       ctrl | Qt::Key_T};
        const QKeyCombination key = below(5) == 0 ? ctrl | Qt::Key(Qt::Key_1 + below(6)) : anyOf(keys);
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
    }

    void pointAtTheFlow() {
        QWidget* flow = window.flow().viewport();
        const QPoint at(static_cast<int>(below(flow->width())), static_cast<int>(below(flow->height())));
        QWheelEvent wheel(at, {}, {}, {0, below(2) == 0 ? 600 : -600}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        if (below(3) == 0)
            QApplication::sendEvent(flow, &wheel);
        else
            QTest::mouseClick(flow, Qt::LeftButton, below(3) == 0 ? Qt::ControlModifier : Qt::NoModifier, at);
    }

    /// Forms, fixes and the ways out of a problem, but nothing that opens a dialog.
    void clickAnyButton() {
        QList<QAbstractButton*> buttons = window.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !button->isVisible() || button->text().endsWith(u'…');
        });
        if (!buttons.empty())
            anyOf(buttons)->click();
    }

    void editAnything(Job& job) {
        const std::string field = anyOf(namesOf(mappedFields(job)));
        switch (below(7)) {
        case 0: return setSort(job, {{field, below(2) == 0}});
        case 1: return setGrouping(job, {anyOf(job.map.key)});
        case 2: return setKey(job, {field});
        case 3: job.partition = {.reducers = anyOf(std::array{1, 2, 3, 40})}; return;
        case 4:
            job.reduce = {.rule = ReduceByColumns{.each = below(2) == 0 ? Each::Group : Each::Record}};
            return;
        case 5:
            return setJava(job, java::Hook::Sort,
                           anyOf(std::array{"", "return 1;", "return 1 / 0;", "return a."}));
        default: return setJava(job, java::Hook::Partitioner, anyOf(std::array{"", "return -1;", "return 0;"}));
        }
    }

    void act(const QStringList& files) {
        Session& session = window.session();
        const std::size_t choice = below(100);
        if (choice < 35)
            pressAnyKey();
        else if (choice < 55)
            pointAtTheFlow();
        else if (choice < 72)
            clickAnyButton();
        else if (choice < 86)
            session.edit("", [this](Job& job) { editAnything(job); });
        else if (choice < 93)
            window.playback().seek(StepIndex(below(session.run()->timeline().last() + 2)));
        else if (choice < 96)
            session.open(QStringList{anyOf(files)});
        else if (choice < 97)
            window.classroom().startLesson(shippedLesson(std::to_string(1 + below(15))));
        else
            expectNoStaleResult();
        QApplication::processEvents();
    }

    /// Notes when work is stopped, which is the one excuse for rows that are older than the job.
    void watchForStoppedWork() {
        const Background& work = window.session().runner().work();
        QObject::connect(&work, &Background::cancelled, &watchdog, [this] { stopped = true; });
        QObject::connect(&work, &Background::failed, &watchdog, [this] { stopped = true; });
        QObject::connect(&window.session(), &Session::failureChanged, &watchdog, [this] { stopped = false; });
    }

    static std::optional<std::string> freshOutput(const Job& job) {
        Progress progress;
        const Trace fresh = runJob(job, progress);
        if (fresh.failure)
            return std::nullopt;
        std::string text;
        writeOutput(
            viewOf(fresh), FileFormat::Text, [&](std::string_view bytes) { text += bytes; }, progress);
        return text;
    }

    /// Looks at the window as it is, and runs nothing in it.
    void expectNoStaleResult() {
        settle();
        const Session& session = window.session();
        const std::optional<std::string> shown = trace().failure ? std::nullopt : std::optional(output());
        ASSERT_TRUE(shown == freshOutput(session.shownJob()));
        if (stopped && !session.runIsCurrent()) {
            ASSERT_TRUE(find("problem")->isVisible());
            return;
        }
        const std::optional<std::string> expected = freshOutput(session.job());
        ASSERT_EQ(session.failure().has_value(), !expected);
        ASSERT_TRUE(expected ? shown == expected : find("problem")->isVisible());
        ASSERT_TRUE(!expected || session.shownJob() == session.job());
        comparisons += expected ? 1 : 0;
    }

    bool stopped = false;
    int comparisons = 0;
    std::mt19937 random{qEnvironmentVariable("SEED", "1").toUInt()};
};

TEST_F(RandomUser, NeverCrashesTheWindowOrLeavesAStaleResult) {
    std::string large = "shop,price,day\n";
    for (int row = 0; row < 20'000; ++row)
        large += "s" + std::to_string(below(300)) + "," + std::to_string(below(900)) + ",2024-01-1" +
                 std::to_string(below(10)) + "\n";
    const std::string words =
        "version = 1\ninput = { text = '''a b a\nc a b\nb a\nc c a\n''', format = 'lines' }\n"
        "map = { words = 'line', key = ['word'], value = ['n'], tasks = 2, spill = 2 }\n";
    const QStringList files{
        write("large.csv", large),
        write("combiner.toml", words + "partition.reducers = 2\ncombine.columns = ['sum(n)']\n"),
        write("map-only.toml", words + "partition.reducers = 0\n"),
        write("small.tsv", "k\tn\na\t2\nb\tNA\na\t1\n"),
        write("empty.csv", ""),
        write("bad.csv", "k,n\na,1\nb,2,3\n"),
        folder.filePath("absent.csv")};
    watchForStoppedWork();
    for (int round = 0; round < 100; ++round) {
        for (int action = 0; action < 30; ++action)
            ASSERT_NO_FATAL_FAILURE(act(files)) << "round " << round;
        ASSERT_NO_FATAL_FAILURE(expectNoStaleResult()) << "round " << round;
    }
    EXPECT_GT(comparisons, 10) << "the job was nearly always broken, so little was checked";
}

TEST_F(Window, HelpListsTheMenusShortcuts) {
    press(Qt::Key_F2);
    EXPECT_THAT(find("helpPage")->property("plainText").toString().toStdString(),
                testing::HasSubstr("Ctrl+J\nSee the Java"));
}

} // namespace
} // namespace shufflescope
