#include "views/shell/input_list.h"

#include "core/base/tr.h"
#include "views/widgets/file_questions.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QFileDialog>

namespace lw::views {

InputList::InputList(Workspace& workspace, QString analysis, QList<Role> roles)
    : m_workspace(workspace), m_analysis(std::move(analysis)), m_roles(std::move(roles)),
      m_checking(workspace.jobs(), Jobs::Lane::Long) {
    setLayout(columnOf({}));
    connect(&workspace, &Workspace::opened, this, [this] {
        m_states.clear();
        check({});
    });
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (before.inputs.value(m_analysis) != inputs() || before.path != m_workspace.state().path) {
            // What was read a moment ago needs no second reading.
            QList<store::Input> justRead = m_recording > 0 ? inputs() : QList<store::Input>();
            justRead.removeIf(
                [&](const store::Input& input) { return before.inputs.value(m_analysis).contains(input); });
            check(justRead);
        }
    });
    present();
}

void InputList::add(const QList<store::Input>& files, bool alone) {
    record(files, [files, alone, roles = m_roles](const store::Input& old) {
        const auto role = std::ranges::find(roles, old.role, &Role::key);
        const bool several = role != roles.end() && role->several;
        return alone || std::ranges::any_of(files, [&](const store::Input& file) {
                   return file.role == old.role && (!several || QFileInfo(file.path) == QFileInfo(old.path));
               });
    });
}

void InputList::setRoles(const QList<Role>& roles) {
    if (std::exchange(m_roles, roles) != roles) {
        present();
    }
}

void InputList::withhold(const QStringList& roles) {
    if (std::exchange(m_withheld, roles) != roles) {
        present();
    }
}

void InputList::record(const QList<store::Input>& files, std::function<bool(const store::Input&)> isReplaced) {
    const store::Edit edit{[analysis = m_analysis, files, isReplaced = std::move(isReplaced)](store::Draft& draft) {
        QList<store::Input> inputs = draft.state.inputs.value(analysis);
        inputs.removeIf(isReplaced);
        for (const store::Input& file : files) {
            inputs << store::Input::at(file.role, file.path, draft.progress);
        }
        return store::setInputs(analysis, inputs).apply(draft);
    }};
    ++m_recording;
    m_workspace.perform(Tr::tr("Change Inputs"), edit, [this](bool /*succeeded*/) { --m_recording; });
}

void InputList::check(const QList<store::Input>& trusted) {
    present();
    m_checking.start(
        {},
        [inputs = inputs(), trusted](const Progress& progress) {
            QHash<QString, store::Input::State> states;
            for (const store::Input& input : inputs) {
                states.insert(input.path, trusted.contains(input) ? store::Input::State::Same : input.check(progress));
            }
            return states;
        },
        [this](const QHash<QString, store::Input::State>& states) {
            m_states = states;
            present();
            QStringList lines;
            for (const auto& [path, state] : states.asKeyValueRange()) {
                if (state == store::Input::State::Missing) {
                    lines
                        << Tr::tr("%1 is no longer there. Locate it under Inputs.").arg(QDir::toNativeSeparators(path));
                } else if (state == store::Input::State::Changed) {
                    lines << Tr::tr("%1 has changed since it was chosen. The results are of the file as it is now.")
                                 .arg(QDir::toNativeSeparators(path));
                }
            }
            emit warning(lines.join(u'\n'));
        });
}

void InputList::present() {
    QVBoxLayout* column = columnOf({});
    for (const Role& role : std::as_const(m_roles)) {
        if (m_withheld.contains(role.key) && std::ranges::count(inputs(), role.key, &store::Input::role) == 0) {
            continue;
        }
        QToolButton* choose = iconButton(role.several ? "add" : "open", Tr::tr("Choose: %1").arg(role.label));
        choose->setObjectName(role.key);
        choose->setEnabled(m_workspace.isWritable());
        connect(choose, &QToolButton::clicked, this, [this, role] { ask(role, std::nullopt); });
        column->addLayout(rowOf({mutedLabel(role.label), choose}));
        for (const store::Input& input : inputs()) {
            if (input.role == role.key) {
                column->addWidget(lineFor(role, input));
            }
        }
    }
    if (m_lines) {
        m_lines->hide();
        m_lines->deleteLater();
    }
    m_lines = widgetOf(column);
    layout()->addWidget(m_lines);
    m_lines->show();
}

QWidget* InputList::lineFor(const Role& role, const store::Input& input) {
    QLabel* name = plainLabel(QFileInfo(input.path).fileName().replace(u'_', QStringLiteral("_\u200b")));
    name->setToolTip(asToolTip(QDir::toNativeSeparators(input.path)));
    QToolButton* remove = iconButton("close", Tr::tr("Remove %1").arg(QFileInfo(input.path).fileName()));
    connect(remove, &QToolButton::clicked, this,
            [this, input] { record({}, [input](const store::Input& old) { return old == input; }); });
    QHBoxLayout* row = rowOf({name, remove});

    if (const auto state = m_states.value(input.path); state != store::Input::State::Same) {
        const bool missing = state == store::Input::State::Missing;
        QToolButton* mend =
            iconButton({}, missing ? Tr::tr("Missing: locate it…") : Tr::tr("Changed: accept it as it is now"));
        mend->setObjectName("mend");
        mend->setIcon(markIcon(Mark::AnotherLook));
        connect(mend, &QToolButton::clicked, this, [this, role, input, missing] {
            if (missing) {
                ask(role, input);
            } else {
                add({input});
            }
        });
        row->insertWidget(0, mend);
    }
    QWidget* line = widgetOf(row);
    line->setEnabled(m_workspace.isWritable());
    return line;
}

void InputList::ask(const Role& role, const std::optional<store::Input>& replaced) {
    const auto chosen = [this, role, lost = replaced.value_or(store::Input())](const QStringList& paths) {
        QList<store::Input> files;
        for (const QString& path : paths) {
            files.append({.role = role.key, .path = path});
        }
        if (!lost.path.isEmpty()) {
            record(files, [lost](const store::Input& old) { return old == lost; });
        } else {
            add(files);
        }
    };
    if (role.suffixes.isEmpty()) {
        askForFolder(this, role.label, chosen);
    } else {
        // A role that takes zips takes folders too, and the name of a missing one has no ending.
        if (replaced && role.suffixes.contains(u"zip") &&
            !role.suffixes.split(u' ').contains(QFileInfo(replaced->path).suffix(), Qt::CaseInsensitive)) {
            auto* dialog = new QFileDialog(this, role.label, QFileInfo(m_workspace.state().path).path());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::Directory);
            connect(dialog, &QDialog::accepted, this, [this, dialog, lost = *replaced] {
                record({{.role = lost.role, .path = dialog->selectedFiles().first()}},
                       [lost](const store::Input& old) { return old == lost; });
            });
            dialog->open();
            return;
        }
        askToOpen(this, role.label, {.label = role.label, .suffixes = role.suffixes}, role.several && !replaced,
                  chosen);
    }
}

} // namespace lw::views
