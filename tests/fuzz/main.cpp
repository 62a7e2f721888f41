// What libFuzzer calls. It leaves options with two dashes alone: --target=NAME chooses the target, and --seeds=FOLDER
// has its seeds written there first. Without a target, the names of all are printed.

#include "tests/fuzz/targets.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTextStream>

namespace {

const lw::test::FuzzTarget* chosenTarget = nullptr;

QString optionValue(const QString& prefix) {
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(prefix)) {
            return argument.sliced(prefix.size());
        }
    }
    return {};
}

void writeSeeds(const QDir& folder) {
    for (const lw::test::FuzzSeed& seed : seedsOf(*chosenTarget)) {
        QFile file(folder.filePath(seed.name));
        if (!file.open(QIODevice::WriteOnly) || file.write(seed.input) != seed.input.size()) {
            qFatal("%s: %s", qPrintable(file.fileName()), qPrintable(file.errorString()));
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static const QCoreApplication application(*count, *arguments);
    const auto& targets = lw::test::fuzzTargets();
    const QString name = optionValue("--target=");
    const auto target = std::ranges::find(targets, name, &lw::test::FuzzTarget::name);
    if (target == targets.end()) {
        for (const lw::test::FuzzTarget& each : targets) {
            QTextStream(stdout) << each.name << '\n';
        }
        std::exit(name.isEmpty() ? 0 : 1);
    }
    chosenTarget = &*target;
    if (const QString folder = optionValue("--seeds="); !folder.isEmpty()) {
        writeSeeds(folder);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const quint8* bytes, std::size_t size) {
    static const lw::test::Scratch folder;
    lw::test::errorOf([&] { chosenTarget->read(QByteArrayView(bytes, qsizetype(size)).toByteArray(), folder); });
    return 0;
}
