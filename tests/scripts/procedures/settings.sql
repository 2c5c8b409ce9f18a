-- Configuration, messages, extended properties, names and identities.
SET NOCOUNT ON;
EXEC sp_configure 'blocked process threshold', 5;
EXEC sp_configure 'show advanced options', 1;
RECONFIGURE;
EXEC sp_configure 'blocked process threshold', -5;
EXEC sp_configure 'blocked process threshold', 5;
EXEC sp_configure 'blocked process';
RECONFIGURE WITH OVERRIDE;
SELECT value_in_use FROM sys.configurations WHERE name LIKE 'blocked%';
EXEC sp_configure 'nested triggers', 0;
GO
PRINT '== messages';
EXEC sp_addmessage 50001, 11, 'Order %d is poison.';
EXEC sp_addmessage 50001, 11, 'Again';
RAISERROR (50001, -1, 2, 7);
EXEC sp_dropmessage 50001;
EXEC sp_set_session_context 'tenant', 4, @read_only = 1;
EXEC sp_set_session_context 'tenant', 5;
SELECT SESSION_CONTEXT(N'tenant') AS tenant;
PRINT '== extended properties';
CREATE TABLE Orders (id int IDENTITY, note varchar(9));
CREATE QUEUE Inbox;
EXEC sys.sp_addextendedproperty @name = N'About', @value = N'Free text', @level0type = N'SCHEMA', @level0name = N'dbo',
    @level1type = N'TABLE', @level1name = N'Orders', @level2type = N'COLUMN', @level2name = N'note';
EXEC sp_addextendedproperty 'Version', 1;
EXEC sp_addextendedproperty 'Version', 2;
EXEC sp_updateextendedproperty 'Version', 3;
EXEC sp_addextendedproperty 'About', 'x', 'SCHEMA', 'dbo', 'QUEUE', 'Outbox';
SELECT class_desc, minor_id, name, value FROM sys.extended_properties;
PRINT '== renaming';
EXEC sp_rename 'Orders', 'Inbox';
EXEC sp_rename 'dbo.Orders', 'Sales';
EXEC sp_rename 'dbo.Sales.note', 'remark', 'COLUMN';
EXEC sp_rename 'Orders', 'Other';
EXEC sp_rename 'Orders';
GO
EXEC sp_rename 'ServiceBrokerQueue', 'Mine';
EXEC sp_rename 'Sales', '#Sales';
EXEC sp_rename 'Inbox', '#Inbox';
CREATE TABLE #scratch (id int);
EXEC sp_rename '#scratch.id', 'number', 'COLUMN';
EXEC tempdb.sys.sp_rename '#scratch.id', 'number', 'COLUMN';
EXEC tempdb.sys.sp_rename '#scratch', 'Kept';
SELECT * FROM #scratch;
GO
PRINT '== identities';
DBCC CHECKIDENT (Sales, RESEED, 10);
INSERT Sales (remark) VALUES ('first');
DBCC CHECKIDENT ('dbo.Sales', RESEED, 3) WITH NO_INFOMSGS;
INSERT Sales (remark) VALUES ('second');
DBCC CHECKIDENT ('Sales');
INSERT Sales (remark) VALUES ('third');
SELECT * FROM Sales;
GO
