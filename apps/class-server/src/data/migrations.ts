import type { ColumnDefinitionBuilder, Migration } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()
const teacher = (column: ColumnDefinitionBuilder) => column.notNull().references('teachers.id')

/** Migrations run in the order of their names. A released one never changes, and all keep to SQL that PostgreSQL has too. */
export const migrations: Record<string, Migration> = {
  '001-start': {
    async up({ schema }) {
      const table = (name: string) => schema.createTable(name)
      const teachersTable = (name: string) =>
        table(name)
          .addColumn('teacher_id', 'text', teacher)
          .addColumn('id', 'text', required)
          .addPrimaryKeyConstraint(`${name}_key`, ['teacher_id', 'id'])
      const steps = [
        table('secrets').addColumn('name', 'text', key).addColumn('value', 'text', required),
        table('teachers')
          .addColumn('id', 'text', key)
          .addColumn('login', 'text', (column) => column.notNull().unique())
          .addColumn('password_hash', 'text', required)
          .addColumn('desk', 'text', required),
        table('sessions')
          .addColumn('token_hash', 'text', key)
          .addColumn('teacher_id', 'text', teacher)
          .addColumn('expires_at', 'bigint', required),
        table('invitations')
          .addColumn('token_hash', 'text', key)
          .addColumn('teacher_id', 'text', (column) => column.references('teachers.id'))
          .addColumn('expires_at', 'bigint', required),
        teachersTable('classes').addColumn('data', 'text', required),
        teachersTable('results')
          .addColumn('class_id', 'text', required)
          .addColumn('pupil_id', 'text')
          .addColumn('lesson_id', 'text')
          .addColumn('data', 'text', required),
        schema
          .createIndex('results_by_pupil')
          .on('results')
          .columns(['teacher_id', 'class_id', 'pupil_id']),
        schema.createIndex('results_by_lesson').on('results').columns(['teacher_id', 'lesson_id']),
        teachersTable('recordings').addColumn('packed', 'text', required),
        table('lessons')
          .addColumn('id', 'text', key)
          .addColumn('teacher_id', 'text', teacher)
          .addColumn('class_id', 'text', required)
          .addColumn('closes_at', 'bigint', required)
          .addColumn('data', 'text', required),
        table('live_matches')
          .addColumn('id', 'text', key)
          .addColumn('lesson_id', 'text', (column) =>
            column.notNull().references('lessons.id').onDelete('cascade'),
          )
          .addColumn('data', 'text', required),
      ]
      for (const step of steps) await step.execute()
    },
  },
  '002-sets': {
    async up({ schema }) {
      for (const name of ['summaries', 'sets'])
        await schema
          .createTable(name)
          .addColumn('teacher_id', 'text', teacher)
          .addColumn('id', 'text', required)
          .addPrimaryKeyConstraint(`${name}_key`, ['teacher_id', 'id'])
          .addColumn('data', 'text', required)
          .execute()
    },
  },
}
