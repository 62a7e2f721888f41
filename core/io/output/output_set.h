#pragma once

#include <QStringList>

#include <functional>

namespace lw::io {

/// The files that one run writes. They appear together or not at all, and none replaces an input of the run.
/// Everything here throws Error.
class OutputSet {
public:
    /// Takes the files and folders that the run reads. Empty names are ignored.
    explicit OutputSet(QStringList inputs = {}) : m_inputs(std::move(inputs)) {}

    void protect(const QStringList& inputs) { m_inputs << inputs; }

    /// Refuses a path before any work is done: an input under any name, a .txt file in an input folder, which may be
    /// part of a release, or a file that was expected already. An empty path and "-" always pass.
    void expect(const QString& path);

    /// Calls work(). Each file that it writes with writeFile() on this thread is checked against the inputs and drafted
    /// in a hidden folder, and all move into place at the end. A kill at any moment loses no old file. A call within
    /// another joins the outer set, and the inputs of both are protected. Pipes and devices are written to at once.
    void write(const std::function<void()>& work) const;

private:
    QStringList m_inputs;
    QStringList m_expected;
};

/// Makes a folder for outputs, with those above it. They are removed again if they stay empty. Call it only within
/// OutputSet::write().
void makeOutputFolder(const QString& folder);

/// Refuses now what could not be written later, so that no long or costly work is lost. An empty path and "-" always
/// pass. Call it only within OutputSet::write(), and once for each file.
void reserveOutput(const QString& path);

/// Calls save() with the place where writeFile() has to put the file: a draft within OutputSet::write(), or else the
/// path itself.
void placeOutput(const QString& path, const std::function<void(const QString&)>& save);

} // namespace lw::io
