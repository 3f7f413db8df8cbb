// usage: window-bench [JOB]
// Times the real window on a job. With no job it exits at its first frame, for timing from outside.

#include "engine/export/export.h"
#include "engine/job/edits.h"
#include "ui/flow/flow_view.h"
#include "ui/session/open_job.h"
#include "ui/style/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>
#include <QWheelEvent>

#include <cstdio>
#include <random>

using namespace shufflescope;

namespace {

double millisecondsOf(const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

class Bench {
public:
    Bench() { window_.show(); }

    void firstFrame() {
        session_.open(classicJob());
        awaitRun();
    }

    void timeJob(const QString& path) {
        print("open, to the first frame", millisecondsOf([&] {
                  session_.open(QStringList{path});
                  awaitRun();
              }));
        print("findings", millisecondsOf([&] { await([&] { return !window_.busy(); }); }));
        timeExport();
        timeFrames();
        timeEdits();
        timeCancel();
        print("longest stall of the GUI thread", longestStall_);
    }

private:
    static void print(const char* what, double milliseconds) {
        std::printf("  %-36s %7.1f ms\n", what, milliseconds);
    }

    void await(const std::function<bool()>& done) {
        do {
            QThread::usleep(500);
            longestStall_ = std::max(longestStall_, millisecondsOf([] { QApplication::processEvents(); }));
        } while (!done());
    }

    void awaitRun() {
        await([&] { return !session_.runner().busy(); });
        QApplication::processEvents();
    }

    void timeExport() {
        Background writer;
        print("export", millisecondsOf([&] {
                  writer.start([run = session_.run()](Progress& progress) {
                      exportFile(run->trace(), "out.txt", FileFormat::Text, progress);
                      return [] {};
                  });
                  await([&] { return !writer.busy(); });
              }));
    }

    /// The 95th percentile of an action with the frame that it causes.
    void timeFrame(const char* what, const std::function<void()>& act) {
        std::vector<double> times(100);
        for (double& time : times)
            time = millisecondsOf([&] {
                act();
                QApplication::processEvents();
            });
        std::ranges::sort(times);
        print(what, times[94]);
    }

    void timeFrames() {
        const ShownRun& run = *session_.run();
        std::mt19937_64 random(1);
        QWidget* flow = window_.flow().viewport();
        timeFrame("seek", [&] { window_.playback().seek(StepIndex(random() % run.timeline().last())); });
        window_.playback().toEnd();
        timeFrame("select", [&] {
            session_.selection().select(run.selectionOf(RecordId(random() % run.trace().records->size)));
        });
        timeFrame("scroll", [&] {
            QWheelEvent wheel({750, 300}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(flow, &wheel);
        });
        timeFrame("paint", [&] { flow->update(); });
    }

    void timeEdit(const char* what, const std::function<void(Job&)>& change) {
        print(what, millisecondsOf([&] {
                  session_.edit(what, change);
                  awaitRun();
              }));
        await([&] { return !window_.busy(); });
    }

    static void flipSort(Job& job) {
        std::vector<SortField> by = sortFields(job);
        by.back().descending = !by.back().descending;
        setSort(job, by);
    }

    void timeEdits() {
        timeEdit("edit the sort, to the new frame", flipSort);
        timeEdit("edit the grouping, to the new frame", [](Job& job) { setGrouping(job, job.map.key); });
    }

    /// From Cancel until the worker has stopped and can take other work, at several points in a run.
    void timeCancel() {
        double longest = 0;
        for (const int delay : {10, 60, 120, 200, 300, 400, 500}) {
            session_.reload();
            QThread::msleep(delay);
            longest = std::max(longest, millisecondsOf([&] {
                                   session_.runner().work().cancel();
                                   session_.runner().start([](Progress&) { return [] {}; });
                                   await([&] { return !session_.runner().busy(); });
                               }));
        }
        print("cancel", longest);
    }

    MainWindow window_;
    Session& session_ = window_.session();
    double longestStall_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    preferences::apply();
    Bench bench;
    bench.firstFrame();
    if (argc > 1)
        bench.timeJob(argv[1]);
}
