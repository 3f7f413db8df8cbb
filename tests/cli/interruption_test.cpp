#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QDir>

#include <csignal>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shufflescope::test {
namespace {

/// Sends a signal to the command at a known point of its writing. It is stepped from one system call to the
/// next, so the point does not depend on how fast anything runs.
class Interruption : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        std::string rows = "n,text\n";
        for (int row = 0; row < 200'000; ++row)
            rows += std::to_string(row) + ",some text that makes the output many blocks long\n";
        folder.write("data.csv", rows);
    }

    /// Whether the process has begun to fill a file in the scratch folder other than its input.
    bool isWriting(pid_t child) const {
        const QString within = QFileInfo(folder.path()).canonicalFilePath();
        const QDir open(QString("/proc/%1/fd").arg(child));
        return std::ranges::any_of(open.entryList(QDir::Files | QDir::System), [&](const QString& name) {
            const QFileInfo link(open.filePath(name));
            return link.symLinkTarget().startsWith(within) && !link.symLinkTarget().endsWith("/data.csv") &&
                   link.size() > 0;
        });
    }

    void interrupt(const QStringList& options) {
        std::vector<std::string> words{CLI_PROGRAM, "run", "data.csv", "--sort", "n desc", "--overwrite"};
        for (const QString& option : options)
            words.push_back(option.toStdString());
        std::vector<char*> arguments;
        arguments.reserve(words.size() + 1);
        for (std::string& word : words)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);
        const std::string directory = folder.path().toStdString();
        constexpr int untraceable = 77;
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            // Other threads are not stepped, so they must not do the writing.
            cpu_set_t one;
            CPU_ZERO(&one);
            CPU_SET(sched_getcpu(), &one);
            sched_setaffinity(0, sizeof one, &one);
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
            if (chdir(directory.c_str()) == 0 && ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0)
                execv(CLI_PROGRAM, arguments.data());
            _exit(untraceable);
        }
        int status = 0;
        while (waitpid(child, &status, 0) == child && WIFSTOPPED(status) && !isWriting(child))
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        if (WIFEXITED(status) && WEXITSTATUS(status) == untraceable)
            GTEST_SKIP() << "This system does not let a process step its child.";
        ASSERT_TRUE(WIFSTOPPED(status)) << "It ended without being seen to write.";
        kill(child, GetParam());
        ptrace(PTRACE_DETACH, child, nullptr, nullptr);
        waitpid(child, &status, 0);
        EXPECT_TRUE(GetParam() == SIGKILL ? WIFSIGNALED(status)
                                          : WIFEXITED(status) && WEXITSTATUS(status) == 1);
    }

    /// A kill may leave a hidden scratch folder, but never one that claims success. Cancel leaves nothing.
    void expectOnly(const QString& name, const std::vector<std::string>& expected) const {
        std::vector<std::string> found = folder.list(name);
        std::erase_if(found, [&](const std::string& entry) {
            return GetParam() == SIGKILL && entry.starts_with(".shufflescope-") &&
                   !QFileInfo::exists(folder.path(name + "/" + entry.c_str() + "/_SUCCESS"));
        });
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
    }

    ScratchFolder folder;
};

TEST_P(Interruption, AnEarlierFileStaysWhole) {
    folder.write("out.csv", "earlier");
    interrupt({"--to", "out.csv"});
    EXPECT_TRUE(folder.read("out.csv") == "earlier");
    if (GetParam() != SIGKILL)
        expectOnly(".", {"data.csv", "out.csv"});
}

TEST_P(Interruption, AnEarlierFolderStaysWhole) {
    folder.write("out/part-r-00000", "earlier");
    folder.write("out/_SUCCESS", "");
    interrupt({"--output", "out", "--reducers", "2"});
    EXPECT_TRUE(folder.read("out/part-r-00000") == "earlier");
    expectOnly("out", {"_SUCCESS", "part-r-00000"});
    expectOnly(".", {"data.csv", "out"});
}

TEST_P(Interruption, AFolderWithOtherFilesGetsNoPartsAndNoSuccess) {
    folder.write("out/notes.txt", "mine");
    interrupt({"--output", "out", "--reducers", "2"});
    expectOnly("out", {"notes.txt"});
}

TEST_P(Interruption, ANewFolderDoesNotAppear) {
    interrupt({"--output", "out", "--reducers", "2"});
    expectOnly(".", {"data.csv"});
}

INSTANTIATE_TEST_SUITE_P(BySignal, Interruption, testing::Values(SIGKILL, SIGINT),
                         [](const auto& signal) { return signal.param == SIGKILL ? "Kill" : "Cancel"; });

} // namespace
} // namespace shufflescope::test
