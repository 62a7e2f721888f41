#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/tracker_output.h"
#include "core/io/output/output_file.h"

#include <QRegularExpression>

namespace lw::requirements {
namespace {

struct GitHubIssue {
    /// This is the repository's address, or empty if that is not known.
    QString repository;
    QString number;
};

/// Neither part of the result can hold a character that means anything to a shell.
std::optional<GitHubIssue> issueAmong(const Item& item) {
    static const QRegularExpression address(
        R"(\A(https?://[A-Za-z0-9.-]+(?::\d+)?/[\w.-]+/[\w.-]+)/issues/([1-9]\d{0,8})/?\z)");
    static const QRegularExpression number(R"(\A#?([1-9]\d{0,8})\z)");
    QStringList addresses = item.valuesOf("html_url") + item.valuesOf("url") + item.valuesOf("web_url");
    addresses.removeAll(QString());
    for (QString text : QStringList{item.key.id} + addresses) {
        if (const auto match = address.match(text.replace("://api.github.com/repos/", "://github.com/"));
            match.hasMatch()) {
            return GitHubIssue{.repository = match.captured(1), .number = match.captured(2)};
        }
    }
    // A number with any other address is that of a pull request, or of another tracker's issue.
    const auto match = number.match(item.key.id);
    return match.hasMatch() && addresses.isEmpty() ? std::optional(GitHubIssue{.number = match.captured(1)})
                                                   : std::nullopt;
}

QString shellComment(const QString& text) {
    return "# " + asVisibleLine(text) + u'\n';
}

/// Older versions of gh cannot name the duplicate. GitHub also marks one for a comment that begins "Duplicate of".
constexpr QLatin1String closingFunction(R"sh(
if gh issue close --help | grep -e --duplicate-of > /dev/null; then
    close_as_duplicate() {
        gh issue close "$1" --duplicate-of "$2"
    }
else
    close_as_duplicate() {
        if [ "${1%/*}" = "${2%/*}" ]; then kept="#${2##*/}"; else kept=$2; fi
        gh issue close "$1" --reason 'not planned' --comment "Duplicate of $kept"
    }
fi
)sh");

/// Spells issues as arguments. The repository of a source whose issues have no addresses is left to a variable.
class IssueSpelling {
public:
    IssueSpelling(const ItemSet& items, std::span<const Duplicate> duplicates) : m_items(items) {
        for (const Duplicate& duplicate : duplicates) {
            for (const ItemIndex item : {duplicate.item, duplicate.kept}) {
                const QString repository = issueOf(item).repository;
                QStringList& known = repository.isEmpty() ? m_unknownSources : m_repositories;
                if (const QString name = repository.isEmpty() ? items[item].key.source : repository;
                    !known.contains(name)) {
                    known << name;
                }
            }
        }
    }

    QString argumentFor(ItemIndex item) const {
        const auto [repository, number] = issueOf(item);
        return repository.isEmpty()
                   ? QStringLiteral("\"$%1/issues/%2\"").arg(variableFor(m_items[item].key.source), number)
                   : QStringLiteral("'%1/issues/%2'").arg(repository, number);
    }

    /// Returns the lines that name the repositories, and that stop the script before its first command if one is
    /// missing.
    QString preamble() const {
        QString lines;
        for (const QString& repository : m_repositories) {
            lines += shellComment(Tr::tr("It uses the repository %1.").arg(repository));
        }
        for (const QString& source : m_unknownSources) {
            lines += shellComment(Tr::tr("Set %1 to the address of the repository that the source “%2” came from.")
                                      .arg(variableFor(source), source)) +
                     QStringLiteral(": \"${%1:?set it to https://github.com/OWNER/NAME}\"\n%1=${%1%/}\n")
                         .arg(variableFor(source));
        }
        return lines;
    }

private:
    GitHubIssue issueOf(ItemIndex item) const { return issueAmong(m_items[item]).value_or(GitHubIssue()); }
    QString variableFor(const QString& source) const {
        return m_unknownSources.size() == 1 ? QStringLiteral("REPOSITORY")
                                            : QStringLiteral("REPOSITORY_%1").arg(m_unknownSources.indexOf(source) + 1);
    }

    const ItemSet& m_items;
    QStringList m_repositories;
    QStringList m_unknownSources;
};

} // namespace

QString gitHubIssueOf(const Item& item) {
    const std::optional<GitHubIssue> issue = issueAmong(item);
    if (!issue) {
        return {};
    }
    return (issue->repository.isEmpty() ? item.key.source : issue->repository.toLower()) + "/issues/" + issue->number;
}

void writeGhScript(const QString& path, const ItemSet& items, std::span<const Duplicate> duplicates,
                   const Progress& progress) {
    const IssueSpelling spelling(items, duplicates);
    const QString head =
        "#!/bin/sh\n" +
        shellComment(Tr::plural(
            "This script closes %Ln {issue as a duplicate|issues as duplicates} on GitHub. Read it before you run it.",
            std::ssize(duplicates))) +
        shellComment(
            Tr::tr("It stops at the first failure. It can be run again, because gh leaves closed issues alone.")) +
        spelling.preamble() + "set -eu\n" + closingFunction;
    progress.begin(Tr::tr("Writing"), std::ssize(duplicates));
    io::writeFile(path, [&](QIODevice& output) {
        output.write(head.toUtf8());
        for (const Duplicate& duplicate : duplicates) {
            output.write(QStringLiteral("\n%1close_as_duplicate %2 %3\n")
                             .arg(shellComment(sentenceOn(items, duplicate)), spelling.argumentFor(duplicate.item),
                                  spelling.argumentFor(duplicate.kept))
                             .toUtf8());
            progress.advance();
        }
    });
}

} // namespace lw::requirements
